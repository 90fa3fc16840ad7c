//! Tammi as a C library for CheckerBoard, and for other programs that load its engines.
//!
//! This is only the edge where pointers become references. The interface itself is in
//! `tammi_arena::checkerboard`.
#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_char, c_int},
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
    sync::{
        LazyLock,
        atomic::{AtomicI32, Ordering::Relaxed},
    },
};

use tammi_arena::checkerboard::{Board, Call, CbMove, Engine, UNKNOWN, decode, encode};
use tammi_store::Home;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    Home::find().map_or_else(|_| Engine::new(), |home| Engine::remembering(&home))
});

/// Plays a move on the board.
///
/// # Safety
/// Each pointer is null, or valid for the whole call: `status` for 256 bytes, and the others for their types.
/// Only `status` and `play_now` may be touched meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn getmove(
    board: *mut Board,
    colour: c_int,
    max_time: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    account: *mut CbMove,
) -> c_int {
    // SAFETY: the caller's promise.
    let Some(board) = (unsafe { board.as_mut() }) else { return UNKNOWN };
    // SAFETY: the caller's promise. The host sets it from another thread, so it is read as an atomic.
    let play_now = (!play_now.is_null()).then(|| unsafe { AtomicI32::from_ptr(play_now) });
    let mut played = CbMove::default();
    let call = Call {
        board,
        colour,
        max_time,
        // SAFETY: the caller's promise.
        status: &mut |text| unsafe { write_text(status, text) },
        play_now: &|| play_now.is_some_and(|flag| flag.load(Relaxed) != 0),
        info,
        more_info,
        account: &mut played,
    };
    // A panic would otherwise take the host down, with its user's unsaved games.
    let result = catch_unwind(AssertUnwindSafe(|| ENGINE.get_move(call))).unwrap_or(UNKNOWN);
    if !account.is_null() {
        // SAFETY: the caller's promise. It need not be initialised, so it is not borrowed.
        unsafe { account.write(played) };
    }
    result
}

/// Answers a command, and gives 1 if it was understood.
///
/// # Safety
/// `command` is null or ends in NUL, and `reply` is null or has room for 256 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn enginecommand(command: *const c_char, reply: *mut c_char) -> c_int {
    if command.is_null() {
        return 0;
    }
    // SAFETY: the caller's promise. It is copied, since a host may give one buffer for both.
    let command = decode(unsafe { CStr::from_ptr(command) }.to_bytes());
    let Ok(answer) = catch_unwind(|| ENGINE.command(&command)) else { return 0 };
    let (Ok(text) | Err(text)) = &answer;
    // SAFETY: the caller's promise.
    unsafe { write_text(reply, text) };
    answer.is_ok().into()
}

/// Writes as much as fits in 256 bytes. The interface now gives 1024, but its older hosts do not.
///
/// # Safety
/// `buffer` is null or has room for 256 bytes.
unsafe fn write_text(buffer: *mut c_char, text: &str) {
    if buffer.is_null() {
        return;
    }
    let text = encode(&text[..text.floor_char_boundary(255)]);
    let length = text.len().min(255);
    // SAFETY: the text and its NUL take at most 256 bytes. The NUL goes first, as the host may be reading.
    unsafe {
        buffer.add(length).write(0);
        ptr::copy_nonoverlapping(text.as_ptr().cast(), buffer, length);
    }
}
