// Steps through the games on the page. An article, and each of its moves, gives its position in `data-board`, and a
// move gives in `data-after` the place of the one before it among those of its article.
{
  /** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
  const [player, ...games] = all("#player, article");
  const pieces = player.dataset.pieces?.split(" ") ?? [];
  /** The article, and then its moves in the order of the text. @type {HTMLElement[]} */
  let places = [];
  let at = 0;

  /** @type {(place: number) => number} */
  const before = (place) => Number(places[place].dataset.after ?? -1);
  /** A move's first follower in the text is its main line. @type {(place: number) => number} */
  const after = (place) => places.findIndex((_, other) => before(other) === place);
  /** @type {(place: number) => number} */
  const end = (place) => (after(place) === -1 ? place : end(after(place)));
  /** @type {{[key: string]: () => number}} */
  const ways = {
    Home: () => 0,
    ArrowLeft: () => before(at),
    ArrowRight: () => after(at),
    End: () => end(at),
  };

  /** @type {(game: HTMLElement, place: HTMLElement) => void} */
  const show = (game, place) => {
    places[at]?.removeAttribute("aria-current");
    places = [game, ...all(".move", game)];
    at = places.indexOf(place);
    place.setAttribute("aria-current", "step");
    const tinted = place.dataset.path?.split("-") ?? [];
    all(".square", player).forEach((square, index) => {
      const piece = pieces["bBwW".indexOf(place.dataset.board?.[index] ?? ".")];
      square.lastElementChild?.setAttribute("href", piece ? `#${piece}` : "");
      square.classList.toggle("tinted", tinted.includes(String(index + 1)));
    });
    all("output", player)[0].textContent = (at ? place : all("h2", game)[0]).textContent;
    for (const button of all("button", player)) {
      button.setAttribute("aria-disabled", String([-1, at].includes(ways[button.dataset.key ?? ""]())));
    }
  };

  /** @type {(key: string) => void} */
  const step = (key) => {
    const place = places[ways[key]()];
    if (!place) return;
    show(places[0], place);
    (at ? place : all("h2", place)[0]).scrollIntoView({ block: "nearest" });
  };

  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const [key, game] = [target.closest("button")?.dataset.key, target.closest("article")];
    if (key) step(key);
    else if (game) {
      const place = target.closest(".move") ?? (target.closest("h2") ? game : null);
      if (place instanceof HTMLElement) show(game, place);
    }
  });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(ways, event.key)) return;
    event.preventDefault();
    step(event.key);
  });
  if (games.length) {
    player.hidden = false;
    show(games[0], games[0]);
  }
}
