use std::io;
use std::time::Duration;

use tammi_core::Game;
use tammi_diagram::{Animation, Diagram};

use crate::pictures::{SIZE, decode, style};

/// Plays the GIF as a viewer would, and returns each frame's delay and the final picture.
fn play(gif: &[u8]) -> (Vec<u16>, Vec<[u8; 4]>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (mut delays, mut screen) = (Vec::new(), vec![[0; 4]; usize::from(SIZE).pow(2)]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
        for (shown, pixel) in screen.iter_mut().zip(frame.buffer.as_chunks::<4>().0) {
            if pixel[3] != 0 {
                *shown = *pixel;
            }
        }
    }
    (delays, screen)
}

#[test]
fn a_gif_has_a_frame_a_ply_and_ends_on_the_final_position() {
    let mut game = Game::from_position("B:W18,26,K4:B11".parse().unwrap());
    let last = ["11-15", "18x11"].map(|mv| game.play(mv).unwrap())[1];
    let mut gif = Vec::new();
    Animation::new(&game, style()).pace(Duration::from_millis(500)).write_gif(&mut gif).unwrap();

    let (delays, screen) = play(&gif);
    assert_eq!(delays, [50, 50, 200]);
    let still = decode(&Diagram::new(game.position(), style()).highlight(last.path().to_vec()));
    let errors = screen.as_flattened().iter().zip(still.data()).map(|(a, b)| a.abs_diff(*b));
    assert!(errors.clone().all(|error| error < 64));
    assert!(errors.filter(|&error| error > 8).count() < screen.len() / 50);
}

#[test]
fn a_game_without_moves_is_one_frame() {
    let mut gif = Vec::new();
    Animation::new(&Game::new(), style()).write_gif(&mut gif).unwrap();
    assert_eq!(play(&gif).0.len(), 1);
}

#[test]
fn a_full_disc_is_an_error() {
    let error = Animation::new(&Game::new(), style()).write_gif(&mut [0; 1000][..]).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::WriteZero);
}
