//! Writing in a game: comments, marks, the order of its variations and its players' names.

use tammi_core::Side;
use tammi_pdn::NodeId;
use tammi_play::{Edit, Table};
use tammi_session::Command;
use tammi_text::{MARKS, Text, say};
use yew::prelude::*;

use super::message::Message;
use crate::page::parts::*;

const LONGEST_NAME: usize = 80;

pub(super) fn show(
    text: Text,
    table: &Table,
    typed: Option<&Edit>,
    on: &Callback<Message>,
) -> Html {
    let (node, record, cursor) = (table.node(), table.session().record(), table.session().cursor());
    let is_move = cursor != NodeId::ROOT;
    let edit = |edit: Edit| on.reform(move |_| Message::Edit(edit.clone()));
    let act = |command| on.reform(move |_| Message::Do(command));
    let comment = if let Some(Edit::Comment(typed)) = typed { typed } else { node.comment() };
    let marks = MARKS.map(|(mark, name)| html! {
        <button class="tool glyph" title={text.get(name)} aria-label={text.get(name)} disabled={!is_move}
            aria-pressed={node.marks().contains(&mark).to_string()} onclick={edit(Edit::Mark(mark))}>{mark.symbol()}</button>
    });
    let names = Side::BOTH.map(|side| {
        let tag = record.tags().player_tag(side);
        let name = match typed {
            Some(Edit::Tag(typed_in, Some(name))) if typed_in == tag => name,
            _ => record.tags().player(side).unwrap_or_default(),
        };
        let on_name = on.reform(move |name| Message::Edit(Edit::Tag(tag.into(), Some(name))));
        field(text.side(side), name, LONGEST_NAME, &on_name)
    });
    html! {
        <div class="card panel">
            {area(say!(text, if is_move { "comment-move" } else { "comment-game" }), comment, 3, &on.reform(|it| Message::Edit(Edit::Comment(it))))}
            <div class="tools">{for marks}</div>
            <div class="tools">
                {tool("promote", say!(text, "web-promote"), (!record.is_main_line(cursor)).then(|| edit(Edit::Promote)))}
                {tool("delete", say!(text, "web-delete"), is_move.then(|| edit(Edit::Delete)))}
                {tool("undo", say!(text, "verb-undo-short"), table.can_undo().then(|| act(Command::Undo)))}
                {tool("redo", say!(text, "web-redo"), table.can_redo().then(|| act(Command::Redo)))}
            </div>
            <div class="pair">{for names}</div>
        </div>
    }
}
