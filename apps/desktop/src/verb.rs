//! A command that a menu, a button or a key gives.

use egui::{Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Icon, widgets};
use crate::model::Model;

/// Whether something can be done now, and if not the id of the reason, unless that is plain to see.
pub(crate) type Allowed = Result<(), Option<&'static str>>;

#[derive(Clone, Copy)]
pub(crate) struct Verb {
    /// The id of its name.
    pub(crate) name: &'static str,
    pub(crate) icon: Icon,
    pub(crate) keys: Option<KeyboardShortcut>,
    when: fn(&Model) -> Allowed,
    does: fn(&Model) -> Option<Action>,
}

impl Verb {
    pub(crate) const fn new(name: &'static str, icon: Icon) -> Self {
        Self { name, icon, keys: None, when: |_| Ok(()), does: |_| None }
    }

    pub(crate) const fn key(self, modifiers: Modifiers, key: Key) -> Self {
        Self { keys: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    pub(crate) const fn when(self, when: fn(&Model) -> Allowed) -> Self {
        Self { when, ..self }
    }

    /// Where this gives no action, the verb goes by name to the panel that answers it.
    pub(crate) const fn does(self, does: fn(&Model) -> Option<Action>) -> Self {
        Self { does, ..self }
    }

    pub(crate) fn is(&self, action: &Action) -> bool {
        matches!(action, Action::Verb(name) if *name == self.name)
    }

    pub(crate) fn can(&self, cx: &Cx<'_>) -> bool {
        (self.when)(cx.model).is_ok()
    }

    pub(crate) fn why_not(&self, cx: &Cx<'_>) -> Option<String> {
        Some(cx.text.get((self.when)(cx.model).err()??))
    }

    /// Does it, or says why not.
    pub(crate) fn run(&self, cx: &Cx<'_>) {
        if self.can(cx) {
            cx.act((self.does)(cx.model).unwrap_or(Action::Verb(self.name)));
        } else if let Some(reason) = self.why_not(cx) {
            cx.warn(reason);
        }
    }

    /// Offers it through a control, which `add` makes from its name. Greyed out, its tooltip says why.
    pub(crate) fn offer(
        &self,
        ui: &mut Ui,
        cx: &Cx<'_>,
        add: impl FnOnce(&mut Ui, &str) -> Response,
    ) {
        let name = cx.text.get(self.name);
        let control = ui.add_enabled(self.can(cx), |ui: &mut Ui| add(ui, &name));
        if control.clicked() {
            self.run(cx);
        } else if let Some(reason) = control.contains_pointer().then(|| self.why_not(cx)).flatten()
        {
            control.on_disabled_hover_text(reason);
        }
    }

    pub(crate) fn entry(&self, ui: &mut Ui, cx: &Cx<'_>) {
        let keys = self.keys.map(|keys| widgets::key_name(ui.ctx(), &keys)).unwrap_or_default();
        ui.spacing_mut().item_spacing.y = 1.0;
        self.offer(ui, cx, |ui, name| widgets::entry(ui, self.icon, name, &keys));
    }
}
