use tammi_arena::{Pentanomial, Sprt, Verdict};

#[test]
fn the_elo_and_its_interval_come_from_the_spread_of_the_pairs() {
    // The mean share is 0.55, and its standard error is sqrt(0.035 / 99) = 0.018803.
    let elo = Pentanomial([0, 20, 40, 40, 0]).elo().unwrap();
    let (low, high) = elo.interval.unwrap();
    assert_eq!([elo.lead, low, high].map(|elo| (elo * 10.0).round() / 10.0), [34.9, 9.1, 61.0]);
}

#[test]
fn results_with_no_spread_have_no_interval() {
    assert_eq!(Pentanomial::default().elo(), None);
    let level = Pentanomial([0, 0, 50, 0, 0]).elo().unwrap();
    assert_eq!((level.lead, level.interval), (0.0, None));
    assert_eq!(Pentanomial([3, 0, 0, 0, 0]).elo().unwrap().lead, f64::NEG_INFINITY);
}

#[test]
fn over_many_pairs_the_ratio_is_that_of_two_normal_distributions() {
    let results = Pentanomial([100, 2000, 6000, 2200, 120]);
    let (pairs, mean) = (results.pairs() as f64, results.share().unwrap());
    let squares = (0..5).map(|i| results.0[i] as f64 * (i as f64 / 4.0 - mean).powi(2));
    let better = 1.0 / (1.0 + 10_f64.powf(-5.0 / 400.0));
    let normal =
        (better - 0.5) * (2.0 * mean - 0.5 - better) * pairs.powi(2) / squares.sum::<f64>();
    let ratio = "0,5".parse::<Sprt>().unwrap().ratio(results);
    assert!((ratio / (normal / 2.0) - 1.0).abs() < 0.02, "{ratio} {normal}");
}

#[test]
fn a_few_pairs_that_end_alike_decide_nothing() {
    let sprt: Sprt = "0,10".parse().unwrap();
    for counts in [[0; 5], [0, 0, 20, 0, 0], [0, 0, 0, 5, 0], [3, 0, 0, 0, 0]] {
        assert_eq!(sprt.verdict(Pentanomial(counts)), None, "{counts:?}");
    }
}

#[test]
fn the_test_is_wrong_about_as_often_as_it_says() {
    // 34.86 Elo is a share of 0.55.
    let sprt: Sprt = "0,34.86,0.1,0.1".parse().unwrap();
    let mut random = fastrand::Rng::with_seed(7);
    for (kinds, wrong) in [([1, 2, 2, 2, 3], Verdict::Pass), ([1, 2, 2, 3, 3], Verdict::Fail)] {
        let mut run = || {
            let mut results = Pentanomial::default();
            loop {
                results.0[kinds[random.usize(..5)]] += 1;
                if let Some(verdict) = sprt.verdict(results) {
                    return verdict;
                }
            }
        };
        let errors = (0..300).filter(|_| run() == wrong).count();
        assert!((8..=42).contains(&errors), "{wrong:?}: {errors} of 300");
    }
}

#[test]
fn a_test_that_makes_no_sense_is_refused() {
    for text in ["", "5", "5,5", "10,0", "0,nan", "0,inf", "0,5,0,0.05", "0,5,0.05", "0,5,.6,.6"] {
        assert!(text.parse::<Sprt>().is_err(), "{text}");
    }
}
