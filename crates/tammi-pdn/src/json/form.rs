//! The fields of a game in JSON.
//!
//! Variations are a flat list, each naming the line that it leaves, so that no reader needs recursion.

use std::{borrow::Cow, collections::VecDeque, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, Visitor},
};

use crate::{Entry, Limit, Node, NodeId, Record, Tags};

pub(super) const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a game")]
pub(super) struct GameForm<'a> {
    pub(super) version: u64,
    #[serde(default)]
    pub(super) tags: TagsForm,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clock_ms: Option<u64>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<Vec<MoveForm<'a>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) variations: Vec<VariationForm<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unreadable: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move such as {\"move\": \"11-15\"}")]
pub(super) struct MoveForm<'a> {
    /// Borrowed where it can be, which is how an error finds its place in the text.
    #[serde(borrow, rename = "move")]
    pub(super) written: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) lead_in: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marks: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clock_ms: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a variation")]
pub(super) struct VariationForm<'a> {
    /// 0 for the main line, and otherwise an earlier variation, counted from 1.
    pub(super) line: usize,
    /// The ply of that line that the first move replaces.
    pub(super) ply: usize,
    #[serde(borrow)]
    pub(super) moves: Vec<MoveForm<'a>>,
}

impl GameForm<'_> {
    pub(super) fn of(record: &Record) -> Self {
        // Each line's first move, and the line that it leaves.
        let mut waiting: VecDeque<_> =
            record.main_line().take(1).map(|first| (first, None)).collect();
        let (mut main, mut variations) = (Vec::new(), Vec::new());
        while let Some((first, leaves)) = waiting.pop_front() {
            let number = leaves.map_or(0, |_| variations.len() + 1);
            let mut moves = Vec::new();
            for id in [first].into_iter().chain(record.line_after(first)) {
                moves.push(MoveForm::of(&record[id]));
                let replies =
                    record[id].parent().map_or(&[][..], |parent| record[parent].children());
                if replies[0] == id {
                    waiting.extend(replies[1..].iter().map(|&other| (other, Some(number))));
                }
            }
            match leaves {
                Some(line) => {
                    variations.push(VariationForm { line, ply: record[first].ply(), moves })
                }
                None => main = moves,
            }
        }
        let MoveForm { comment, marks, clock_ms, .. } = MoveForm::of(&record[NodeId::ROOT]);
        let tags = TagsForm(record.tags_to_write());
        Self {
            version: VERSION,
            tags,
            comment,
            marks,
            clock_ms,
            moves: Some(main),
            variations,
            unreadable: None,
        }
    }

    pub(super) fn unreadable(entry: &Entry) -> Self {
        let tags = TagsForm(entry.record().tags().clone());
        Self {
            version: VERSION,
            tags,
            unreadable: Some(entry.source().to_owned()),
            ..Self::default()
        }
    }
}

impl MoveForm<'_> {
    fn of(node: &Node) -> Self {
        Self {
            written: node.mv().map(|mv| mv.to_string()).unwrap_or_default().into(),
            lead_in: node.lead_in().to_owned(),
            comment: node.comment().to_owned(),
            marks: node.marks().iter().map(|mark| mark.glyph()).collect(),
            clock_ms: node.clock().map(|time| time.as_millis() as u64),
        }
    }
}

/// An object whose order matters.
#[derive(Default)]
pub(super) struct TagsForm(pub(super) Tags);

impl Serialize for TagsForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter())
    }
}

impl<'de> Deserialize<'de> for TagsForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for TagsForm {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of tag names and values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, String>()? {
            if self.0.iter().len() == Limit::Tags.most() {
                return Err(Error::custom(Limit::Tags));
            } else if self.0.get(&name).is_some() {
                return Err(Error::custom(format_args!("the tag {name} is given twice")));
            }
            self.0.set(&name, value);
        }
        Ok(self)
    }
}
