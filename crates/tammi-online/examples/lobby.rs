//! Lists a server's public games.
//!
//! Start `tammi-server`, and then `cargo run -p tammi-online --example lobby -- localhost:7421`.

use tammi_core::Side;
use tammi_online::Server;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let server =
        std::env::args().nth(1).map_or(Ok(Server::default()), |address| address.parse())?;
    let lobby = server.lobby()?;
    println!("{server} has {} open games and {} in play.", lobby.open.len(), lobby.playing.len());
    for game in lobby.open.iter().chain(&lobby.playing) {
        let [black, white] = Side::BOTH.map(|side| game.player(side).map_or("?", |it| &it.name));
        println!("{}: {black:?} against {white:?}, {} plies", game.id, game.moves.len());
    }
    Ok(())
}
