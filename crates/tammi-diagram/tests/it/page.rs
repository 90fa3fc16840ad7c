use base64::prelude::*;
use roxmltree::{Document, ParsingOptions};
use sha2::{Digest, Sha256};
use tammi_diagram::{Page, Style, Wording};
use tammi_pdn::{NodeId, Reader, Record};

fn html(records: &[Record]) -> String {
    let mut page = Page::new(Vec::new(), Style::default(), Wording::default());
    records.iter().for_each(|record| page.write(record).unwrap());
    String::from_utf8(page.finish().unwrap()).unwrap()
}

fn read(pdn: &str) -> Vec<Record> {
    Reader::new(pdn.as_bytes()).map(|entry| entry.unwrap().into_record()).collect()
}

/// The text of each element with one of these names. Parsing as XML proves that all are closed.
fn texts(html: &str, names: &[&str]) -> Vec<String> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(html, options).unwrap();
    let wanted = document.descendants().filter(|node| names.contains(&node.tag_name().name()));
    let text = |node: roxmltree::Node<'_, '_>| {
        node.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    wanted.map(text).collect()
}

#[test]
fn a_game_reads_in_order_with_its_notes_variations_and_diagrams() {
    let page = html(&read(
        r#"[Event "Club night"] [Date "1999.??.??"] [Black "Player A"] [Round "2"] {Before.}
           1. 11-15 23-19 2. 8-11! {Solid.} (2. 9-14 {Sharper.} 22-17 (2... 27-23) 3. 5-9)
           2... 22-17 {Too soon for a diagram.} 3. 4-8 1/2-1/2"#,
    ));
    let expected = [
        "Player A – White",
        "Club night · 1999",
        "2",
        "Before.",
        "1. 11-15 23-19 2. 8-11!",
        "Solid.",
        "After 2. 8-11!",
        "2. 9-14 Sharper. 2… 22-17 (2… 27-23) 3. 5-9",
        "2… 22-17",
        "Too soon for a diagram.",
        "3. 4-8",
        "Final position",
        "½-½",
    ];
    assert_eq!(texts(&page, &["h2", "p", "dd", "figcaption"]), expected);
}

#[test]
fn a_problem_is_titled_by_its_name_and_opens_with_its_position() {
    let page = html(&read(r#"[Event "Problem 1"] [FEN "W:W22:B9"] 1... 22-18 *"#));
    let expected =
        ["Problem 1", "Problem 1", "W:W22:B9", "White to move", "B:W18:B9", "Final position"];
    assert_eq!(texts(&page, &["h2", "title", "figcaption"]), expected);
}

#[test]
fn markup_in_a_record_stays_text() {
    let markup = r#"</title><b class="x">it's &amp; -->"#;
    let mut record = read("11-15 (9-14) *").remove(0);
    record.tags_mut().set("Black", markup);
    record.tags_mut().set("Annotator", markup);
    for id in record[NodeId::ROOT].children().to_vec() {
        record[id].set_comment(&format!("{markup}\u{1b}"));
    }
    let page = html(&[record]);
    assert!(texts(&page, &["b"]).is_empty());
    assert_eq!(texts(&page, &["html"])[0].matches(markup).count(), 5);
}

#[test]
fn a_page_of_many_games_defines_the_board_once_and_refers_to_no_other_file() {
    let page = html(&read("11-15 1-0 9-14 0-1 10-14 *"));
    assert_eq!((texts(&page, &["article"]).len(), texts(&page, &["defs"]).len()), (3, 1));
    assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
    assert!(!page.contains("src=") && !page.contains("url("));
}

#[test]
fn each_move_names_the_one_before_it_and_the_page_allows_just_its_own_script() {
    let page = html(&read(r#"[FEN "B:WK22:B9"] 1. 9-13 (1. 9-14 22-17) 22-18 *"#));
    let after: Vec<_> = page.split(r#" data-after=""#).skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(after, ["0", "0", "2", "1"]);
    assert!(page.contains(r#""............b....W.............." data-path="22-18""#));
    let hash = BASE64_STANDARD.encode(Sha256::digest(&texts(&page, &["script"])[0]));
    assert!(
        page.contains(&format!("script-src 'sha256-{hash}'")),
        "SCRIPT_HASH should have {hash}"
    );
}

#[test]
fn a_page_of_no_games_is_still_a_page() {
    assert_eq!(texts(&html(&[]), &["title", "article"]), ["Tammi"]);
}
