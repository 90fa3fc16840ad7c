//! Who is playing, how well they play, and the help that they get.

use tammi_coach::{Experience, Learners, NameError};
use tammi_text::say;
use yew::prelude::*;

use crate::{
    page::{
        browser,
        cx::{Cx, Plain},
        parts::*,
    },
    route::Route,
};

/// The one question, until it has been answered. It leaves the board in use.
#[component]
pub(super) fn Welcome(Plain { cx }: &Plain) -> Html {
    if cx.learner().experience().is_some() {
        return Html::default();
    }
    let answers = Experience::ALL.iter().map(|&answer| {
        let own = cx.clone();
        let give = move |_| {
            own.change_learners(|it| it.current_mut().answer(answer));
            match browser::route() {
                _ if answer == Experience::New => browser::go(&Route::Lesson("next".into())),
                // A game that nobody has moved in is begun again, at the new level.
                here @ Route::Play(_) => browser::reenter(&here),
                _ => {}
            }
        };
        primary(cx.text.experience(answer), Some(give.into()))
    });
    html! {
        <section class="card welcome">
            <h2>{say!(cx.text, "welcome-question")}</h2>
            <div class="buttons">{for answers}</div>
        </section>
    }
}

/// The current learner's name, which leads to the list.
pub(super) fn name_button(cx: &Cx) -> Html {
    let name =
        cx.learner().name().map_or(say!(cx.text, "learner-who"), |_| cx.text.learner(cx.learner()));
    html! { <a class="button who" href={Route::Learners.to_string()}>{icon("online")}{name}</a> }
}

#[component]
pub(super) fn Players(Plain { cx }: &Plain) -> Html {
    let (text, learners, learner) = (cx.text, &cx.learners, cx.learner());
    let names = learners.all().map(|(number, it)| (number, text.learner(it).into()));
    let answers = Experience::ALL.iter().map(|&it| (Some(it), text.experience(it).into()));
    let on_answer = cx.learner_setter(|it, answer: Option<_>| {
        it.current_mut().answer(answer.unwrap_or(Experience::Rules))
    });
    let mut help = learner.help;
    let switches = help.switches().map(|(key, is_on)| {
        let flip = cx.learner_setter(move |learners, is_on| {
            for (_, switch) in learners.current_mut().help.switches().filter(|it| it.0 == key) {
                *switch = is_on;
            }
        });
        switch(text.switch(key), *is_on, &flip)
    });
    let remove = cx.learner_setter(|it, _| it.remove(it.number()));
    let (number, name) = (learners.number(), learner.name().unwrap_or_default().to_owned());
    html! {
        <div class="page">
            <h1>{say!(text, "verb-learners").replace('…', "")}</h1>
            <div class="card">
                {choices(say!(text, "learner-who"), Some(say!(text, "learner-about")), names, &number, &cx.learner_setter(Learners::choose))}
                <div>{for [html! { <Naming key={number} cx={cx.clone()} is_new=false {name} /> }]}</div>
                <Naming cx={cx.clone()} is_new=true name="" />
                if number > 0 { {button(say!(text, "learner-remove", name = text.learner(learner)), Some(remove))} }
            </div>
            <h2>{say!(text, "learner-help")}</h2>
            <div class="card">
                {choices(say!(text, "welcome-question"), None, answers, &learner.experience(), &on_answer)}
                {for switches}
            </div>
            <a class="button primary" href={Route::Play(None).to_string()}>{say!(text, "web-tab-play")}</a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct NamingProps {
    cx: Cx,
    /// Whether it adds a learner, or else renames the current one.
    is_new: bool,
    name: String,
}

#[component]
fn Naming(NamingProps { cx, is_new, name }: &NamingProps) -> Html {
    let (text, is_new) = (cx.text, *is_new);
    let (name, error) = (use_state(|| name.clone()), use_state(|| None::<NameError>));
    let onsubmit = {
        let (cx, name, error) = (cx.clone(), name.clone(), error.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let result =
                cx.change_learners(|it| if is_new { it.add(&name) } else { it.rename(&name) });
            error.set(result.err());
            if is_new && result.is_ok() {
                name.set(String::new());
            }
        }
    };
    let (setter, [label, verb]) = (
        name.setter(),
        match is_new {
            true => [say!(text, "learner-new-name"), say!(text, "learner-add")],
            false => [say!(text, "learner-name"), say!(text, "learner-rename")],
        },
    );
    html! {
        <form class="naming" {onsubmit}>
            {field(label, &name, Learners::LONGEST_NAME, &Callback::from(move |it| setter.set(it)))}
            <button class="button">{verb}</button>
            {problem(error.map(|it| text.name_error(it)))}
        </form>
    }
}
