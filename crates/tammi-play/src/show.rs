//! Going through slides, with the moves between them played one at a time.

use tammi_coach::Slide;
use tammi_core::Move;

#[derive(Debug, Default)]
pub(crate) struct Show {
    slides: Vec<Slide>,
    at: usize,
    /// How many of the slide's moves are on the board, once they have begun.
    played: Option<usize>,
}

impl Show {
    pub(crate) fn new(slides: Vec<Slide>) -> Self {
        Self { slides, at: 0, played: None }
    }

    pub(crate) fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.at)
    }

    /// The slide's place from 0, and how many there are.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.at, self.slides.len())
    }

    /// How far the moves have got, while they are being played.
    pub(crate) fn beat(&self) -> Option<usize> {
        self.played
    }

    /// The move that the player may make in the slide's place.
    pub(crate) fn invitation(&self) -> Option<Move> {
        let slide = self.slide().filter(|it| it.position().turn() == it.side())?;
        slide.line().first().copied().filter(|_| self.played.is_none() && self.leads_on())
    }

    /// Gives the next move on the way to the next slide, or else turns to that slide.
    pub(crate) fn go_on(&mut self) -> Option<Move> {
        let played = self.played.take().unwrap_or_default();
        let next = self.slide()?.line().get(played).copied().filter(|_| self.leads_on());
        match next {
            Some(_) => self.played = Some(played + 1),
            None => self.at += 1,
        }
        next
    }

    pub(crate) fn turn_to(&mut self, at: usize) {
        (self.at, self.played) = (at.min(self.slides.len()), None);
    }

    fn leads_on(&self) -> bool {
        matches!(self.slides.get(self.at..), Some([this, next, ..]) if this.leads_to(next))
    }
}
