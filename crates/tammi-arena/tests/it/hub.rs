//! This build as a Hub engine.

use std::{
    io::{self, BufRead, BufReader, Lines, PipeReader, PipeWriter, Write},
    thread::{self, JoinHandle},
};

use tammi_arena::hub;

const START: &str = "pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

struct Talk {
    input: PipeWriter,
    output: Lines<BufReader<PipeReader>>,
    engine: JoinHandle<io::Result<()>>,
}

impl Talk {
    fn new() -> Self {
        let ((commands, input), (output, answers)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let engine = thread::spawn(move || hub::serve(BufReader::new(commands), answers));
        let mut talk = Self { input, output: BufReader::new(output).lines(), engine };
        talk.say("set-param name=tables value=false\nset-param name=book value=false");
        talk.say("set-param name=hash value=1");
        talk
    }

    fn say(&mut self, lines: impl AsRef<[u8]>) {
        self.input.write_all(&[lines.as_ref(), b"\n"].concat()).unwrap();
    }

    /// The answers, up to and with the first that begins so.
    fn until(&mut self, start: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.starts_with(start)) {
            lines.push(self.output.next().unwrap().unwrap());
        }
        lines
    }

    /// The last `info`, and `done`.
    fn search(&mut self, commands: &str) -> (String, String) {
        self.say(commands);
        let mut lines = self.until("done");
        let done = lines.pop().unwrap();
        assert!(lines.iter().all(|line| line.starts_with("info")), "{lines:?}");
        (lines.pop().unwrap_or_default(), done)
    }

    fn assert_still_searching(&mut self) {
        self.until("info depth=6");
        self.say("ping");
        assert!(!self.until("pong").iter().any(|line| line.starts_with("done")));
    }
}

#[test]
fn it_introduces_itself_and_gets_ready() {
    let mut talk = Talk::new();
    talk.say("\u{feff}hub\r");
    let lines = talk.until("wait");
    assert!(lines[0].starts_with("id name=Tammi version="));
    assert!(lines.contains(&"param name=hash value=1 type=int min=1 max=65536".to_owned()));
    talk.say("init");
    assert_eq!(talk.until("ready"), ["ready"]);
    talk.say("quit");
    talk.engine.join().unwrap().unwrap();
}

#[test]
fn every_kind_of_limit_gives_a_move() {
    let mut talk = Talk::new();
    for level in [
        "depth=3",
        "nodes=100",
        "nodes=0",
        "move-time=0.01",
        "move-time=0",
        "time=0.1",
        "time=0.1 inc=0.01",
        "time=-0.01 inc=0.02",
        "moves=1 time=0.03",
        "time=1e300 inc=1e300 depth=2 later-extension=1",
    ] {
        let (_, done) = talk.search(&format!("{START}\nlevel {level}\ngo think"));
        assert!(
            ["9-", "10-", "11-", "12-"].iter().any(|from| done[10..].starts_with(from)),
            "{done}"
        );
    }
}

#[test]
fn the_limits_for_one_search_add_up_and_the_next_begins_afresh() {
    let mut talk = Talk::new();
    let (info, _) = talk.search("level depth=2\nlevel move-time=600\ngo think");
    assert!(info.starts_with("info depth=2 "), "{info}");
    let (info, _) = talk.search("level nodes=20000\ngo think");
    assert!(!info.starts_with("info depth=2 "), "{info}");
}

#[test]
fn a_forced_win_is_scored_by_its_length_and_a_capture_names_its_victims() {
    // B:W6,15:B1, where 1x10x19 takes both.
    let position = "pos pos=Weeeeeeeeeeeeeeeeebeeeeeeeebeeeew";
    let (info, done) = Talk::new().search(&format!("{position}\nlevel depth=3\ngo analyze"));
    assert!(info.contains("score=99.99"), "{info}");
    assert_eq!(done, "done move=1x19x6x15");
}

#[test]
fn an_endless_search_answers_ping_and_ends_on_stop() {
    let mut talk = Talk::new();
    talk.say("level infinite\ngo analyze");
    talk.assert_still_searching();
    assert!(talk.search("stop").1.contains(" ponder="));
}

#[test]
fn pondering_does_not_spend_the_clock_until_the_hit() {
    let mut talk = Talk::new();
    talk.say(format!("{START} moves=\"11-15 23-19\"\nlevel move-time=0\ngo ponder"));
    talk.assert_still_searching();
    assert!(talk.search("ponder-hit").1.starts_with("done move="));
}

#[test]
fn after_a_missed_ponder_both_searches_are_answered_in_order() {
    let mut talk = Talk::new();
    talk.say(format!("{START}\nlevel time=600\ngo ponder\nstop"));
    talk.say(format!("{START} moves=11-15\nlevel depth=2\ngo think"));
    let [first, second] = [(); 2].map(|()| talk.until("done").pop().unwrap());
    assert!(!first.starts_with("done move=2") && second.starts_with("done move=2"));
}

#[test]
fn a_malformed_line_gets_one_error_and_the_engine_carries_on() {
    let mut talk = Talk::new();
    let long = format!("pos pos={}", "w".repeat(200_000));
    let illegal = format!("{START} moves=\"11-15 11-16\"");
    let lines: [&[u8]; 15] = [
        b"nonsense",
        b"\xff\xfe\x00\x1b[2J",
        b"pos",
        b"pos pos=Wbw",
        b"pos pos=Xbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww",
        b"pos pos=Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
        b"pos pos=\"open",
        b"level",
        b"level depth=-1",
        b"level move-time=nan",
        b"level =5",
        b"set-param name=hash value=lots",
        b"set-param name=variant value=frisian",
        long.as_bytes(),
        illegal.as_bytes(),
    ];
    for line in lines {
        talk.say(line);
        talk.say("ping");
        let answers = talk.until("pong");
        assert!(answers.len() == 2 && answers[0].starts_with("error message=\""), "{answers:?}");
        assert!(!answers[0].contains(char::is_control));
    }
    assert!(talk.search(&format!("{START}\nlevel depth=1\ngo think")).1.starts_with("done move="));
}

#[test]
fn a_refused_or_finished_position_is_not_searched_but_the_caller_is_released() {
    for position in ["pos pos=W", "pos pos=\"W", "pos pos=Wbeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"] {
        let mut talk = Talk::new();
        talk.say(format!("{START}\n{position}\ngo think"));
        let answers = talk.until("done");
        assert!(answers[0].starts_with("error") && answers.last().unwrap() == "done");
    }
}

#[test]
fn it_plays_on_past_a_repetition_that_nobody_claimed() {
    let moves = ["1-5 32-28 5-1 28-32"; 2].join(" ");
    let position = format!("pos pos=WBeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeW moves=\"{moves}\"");
    let (_, done) = Talk::new().search(&format!("{position}\nlevel depth=2\ngo think"));
    assert!(done.starts_with("done move=1-"), "{done}");
}

#[test]
fn it_ends_when_its_input_does_even_while_searching() {
    let mut talk = Talk::new();
    talk.say("level infinite\ngo analyze");
    let Talk { input, output, engine } = talk;
    drop(input);
    assert!(output.last().unwrap().unwrap().starts_with("done move="));
    engine.join().unwrap().unwrap();
}
