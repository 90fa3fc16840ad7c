//! Zip archives. Nothing is unpacked to disc.

use std::io::{self, Read, Seek};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use super::FileProblem;
use super::files::{is_hidden, may_hold_games};

/// Files and folders in one archive.
const MOST_ENTRIES: usize = 250_000;
/// Bytes in its files of games, unpacked.
const MOST_BYTES: u64 = 2 << 30;
/// How many times its own size those files may be. Game records pack about five to one.
const HIGHEST_RATIO: u64 = 200;
/// Up to this many bytes, any ratio is accepted.
const BYTES_AT_ANY_RATIO: u64 = 32 << 20;

/// Whether a file that starts so is an archive: one with an entry, or an empty one.
pub(super) fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
}

pub(super) struct Archive<R> {
    zip: ZipArchive<R>,
}

pub(super) struct Member {
    index: usize,
    pub(super) name: String,
    pub(super) bytes: u64,
    pub(super) may_hold_games: bool,
}

impl<R: Read + Seek> Archive<R> {
    /// Reads the table of contents and holds it to the limits, before anything is unpacked.
    pub(super) fn open(file: R, packed: u64) -> Result<(Self, Vec<Member>), FileProblem> {
        let zip = ZipArchive::new(file).map_err(problem)?;
        if zip.len() > MOST_ENTRIES {
            return Err(FileProblem::TooManyEntries { limit: MOST_ENTRIES });
        }
        if zip.has_duplicate_names() {
            return Err(FileProblem::BadArchive("two of its files have the same name".into()));
        }
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(problem)?;
            let name = entry.name().map_err(problem)?.into_owned();
            if entry.is_file() && !name.split(['/', '\\']).any(is_hidden) {
                let may_hold_games = may_hold_games(Path::new(&name));
                members.push(Member { index, name, bytes: entry.size(), may_hold_games });
            }
        }
        let by_ratio = packed.saturating_mul(HIGHEST_RATIO).max(BYTES_AT_ANY_RATIO);
        let limit = by_ratio.min(MOST_BYTES);
        if unpacked_bytes(&members) > limit {
            return Err(FileProblem::UnpacksTooLarge { limit });
        }
        Ok((Self { zip }, members))
    }

    /// A member's contents, once they have matched their checksum and stated size. The checksum
    /// comes at the end, by when a single pass would have stored damaged games.
    pub(super) fn read(&mut self, member: &Member) -> Result<impl Read + '_, FileProblem> {
        if self.zip.by_index_data(member.index).map_err(problem)?.encrypted() {
            return Err(FileProblem::Encrypted);
        }
        let mut trial = self.zip.by_index(member.index).map_err(problem)?.take(member.bytes + 1);
        let bytes = io::copy(&mut trial, &mut io::sink())
            .map_err(|error| FileProblem::BadArchive(error.to_string()))?;
        drop(trial);
        if bytes != member.bytes {
            return Err(FileProblem::BadArchive("the file is not of its stated size".into()));
        }
        self.zip.by_index(member.index).map_err(problem)
    }
}

pub(super) fn unpacked_bytes(members: &[Member]) -> u64 {
    let wanted = members.iter().filter(|member| member.may_hold_games);
    wanted.fold(0, |sum, member| sum.saturating_add(member.bytes))
}

fn problem(error: ZipError) -> FileProblem {
    FileProblem::BadArchive(error.to_string())
}
