//! The settings, with the rules and the keys under them.

use tammi_ai::BookChoice;
use tammi_text::{Language, say};
use yew::prelude::*;

use crate::{
    page::{cx::Cx, parts::*},
    route::Route,
    settings::{SETS, THEMES},
};

pub(super) fn show(cx: &Cx) -> Html {
    let (text, settings) = (cx.text, &cx.settings);
    let named = |kind: &str, keys: [&'static str; 3]| {
        keys.map(|key| (key.to_owned(), text.get(&format!("{kind}-{key}")).into()))
    };
    let languages = Language::ALL
        .iter()
        .map(|&it| (it, html! { <span lang={it.code()}>{it.native_name()}</span> }));
    let on_language =
        cx.setter(|it, language: Language| it.language = Some(language.code().into()));
    let book_choices = BookChoice::ALL.iter().map(|&it| (it, text.book_choice(it).into()));
    let on_book = cx.setter(|it, choice: BookChoice| it.book_choice = choice.key().into());
    let list = |ids: &[&str]| html! { <ul class="prose">{for ids.iter().map(|id| html! { <li>{text.get(id)}</li> })}</ul> };
    html! {
        <div class="page">
            <h1>{say!(text, "web-tab-settings")}</h1>
            <ul class="rows"><li>{row(&Route::Learners, icon("online"), say!(text, "verb-learners"), text.learner(cx.learner()))}</li></ul>
            <div class="card">
                {choices(say!(text, "settings-language"), None, languages, &text.language(), &on_language)}
                {choices(say!(text, "settings-theme"), None, named("theme", THEMES), &settings.theme, &cx.setter(|it, theme| it.theme = theme))}
                {choices(say!(text, "settings-pieces"), None, named("pieces", SETS), &settings.set().to_owned(), &cx.setter(|it, set| it.set = set))}
                {choices(say!(text, "book-choice"), None, book_choices, &settings.book_choice(), &on_book)}
                {switch(say!(text, "settings-numbers"), settings.numbers, &cx.setter(|it, numbers| it.numbers = numbers))}
            </div>
            <h2>{say!(text, "help-rules-heading")}</h2>
            <div class="card">{list(&["help-rule-move", "help-rule-jump", "help-rule-king", "help-rule-win"])}</div>
            <h2>{say!(text, "help-moving")}</h2>
            <div class="card">{list(&["web-help-tap", "web-help-keys", "web-help-steps"])}</div>
            <p class="muted">{say!(text, "web-about", version = env!("CARGO_PKG_VERSION"))}</p>
        </div>
    }
}
