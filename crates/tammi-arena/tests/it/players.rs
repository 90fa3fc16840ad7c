use std::time::Duration;

use tammi_arena::{FaultKind, Pace, Player, Seat, Shard};

#[test]
fn a_path_may_have_spaces_equals_signs_and_doubled_commas() {
    let player: Player = "hub=C:\\My engines\\a=b,,c.exe,arg=hub".parse().unwrap();
    assert_eq!(player, Player::hub("C:\\My engines\\a=b,c.exe", ["hub"]));
    assert_eq!(player.to_string().parse(), Ok(player));
}

#[test]
fn a_mistake_in_a_player_is_named() {
    for (text, named) in [
        ("cake", "'cake' is no part"),
        ("tammi,levle=3", "'levle'"),
        ("level=11", "from 1 to 10"),
        ("book=maybe", "on or off"),
        ("time=-1", "seconds"),
        ("clock=5+x", "increment"),
        ("hub=", "a path"),
        ("hub=a,library=b", "only one"),
        ("tammi,arg=x", "hub=PATH only"),
    ] {
        let error = text.parse::<Player>().unwrap_err().to_string();
        assert!(error.contains(named), "{text}: {error}");
    }
}

#[test]
fn times_are_in_seconds_with_a_point_or_a_comma() {
    let (base, increment) = (Duration::from_secs(10), Duration::from_millis(100));
    assert_eq!(Pace::parse("clock", "10+0.1"), Ok(Pace::Clock { time: base, increment }));
    assert_eq!(Pace::parse("time", "0,1"), Ok(Pace::Time(increment)));
    for value in ["0", "nan", "inf", "1e300", ""] {
        assert!(Pace::parse("time", value).is_err(), "{value}");
    }
}

#[test]
fn a_network_file_that_is_missing_is_named() {
    let fault = Seat::start(&"network=no-such.bin".parse().unwrap(), Duration::ZERO).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Refusal);
    assert!(fault.detail().starts_with("no-such.bin"));
}

#[test]
fn shards_count_from_one() {
    assert_eq!("2/3".parse::<Shard>().unwrap().numbers(8).collect::<Vec<_>>(), [1, 4, 7]);
    for text in ["0/3", "4/3", "1/0", "1", "a/b"] {
        assert!(text.parse::<Shard>().is_err(), "{text}");
    }
}
