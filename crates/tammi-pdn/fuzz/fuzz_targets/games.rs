//! Any bytes can be read, every place given is a real one, and what is read is written without loss.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tammi_pdn::{Entry, Format, Reader, Writer};

fn read(bytes: &[u8]) -> Vec<Entry> {
    Reader::new(bytes).map(Result::unwrap).collect()
}

fuzz_target!(|bytes: &[u8]| {
    let games = read(bytes);
    let mut end = 0;
    for game in &games {
        assert!(end <= game.span().start && game.span().end <= bytes.len() as u64);
        end = game.span().end;
        for diagnostic in game.error().into_iter().chain(game.warnings()) {
            assert!(game.source().get(diagnostic.span()).is_some());
            assert!(!diagnostic.to_string().contains(char::is_control));
        }
        let _ = game.record().tags().date();
    }

    for format in [Format::Pdn, Format::Json] {
        let mut writer = Writer::new(Vec::new(), format);
        let copied: Vec<_> = games.iter().filter(|game| writer.copy(game).unwrap()).collect();
        let again = read(&writer.finish().unwrap());
        // Rubbish may be cut into games differently once it is copied, but it must not touch a good game.
        let mut again = again.iter().filter(|game| game.error().is_none()).map(Entry::record);
        for good in copied.into_iter().filter(|game| game.error().is_none()) {
            assert!(again.any(|record| record == good.record()));
        }
    }
});
