//! The record's files: an index, and packs that hold the bytes of the hand-ins one after another.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::layout::{FOLDER, RecordError, pack_path};
use super::{ClassRecord, migration};
use crate::classroom::intake::{Digest, PackedBytes, StoredBytes};
use crate::classroom::output::{self, OutputFolder};
use crate::desktop::files;
use crate::language::{Message, Result, bail, ensure};
use crate::storage::digest;

const INDEX: &str = ".class/class.json";
const FORMAT: u64 = 2;

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct Index<Record> {
    format: u64,
    record: Record,
    /// Where each file's bytes are. Here `pack` is only a file name, without the folder.
    contents: BTreeMap<Digest, PackedBytes>,
}

impl ClassRecord {
    /// Whether this is an output folder of `grade`, of any release.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(INDEX).is_file() || migration::has_results(folder)
    }

    /// Whether `error`, from `read`, says that a newer release wrote the record.
    pub fn is_too_new(error: &Message) -> bool {
        error.code() == Message::from(RecordError::Newer { path: PathBuf::new() }).code()
    }

    /// `None` if this folder holds no class.
    pub fn read(folder: &Path) -> Result<Option<ClassRecord>> {
        ensure!(
            !output::is_half_published(folder),
            RecordError::Unfinished { folder: folder.into() }
        );
        let path = folder.join(INDEX);
        let damaged = |cause: serde_json::Error| RecordError::Damaged {
            path: path.clone(),
            cause: cause.to_string(),
        };
        let mut record = match std::fs::read(&path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return migration::from_results(folder);
            }
            Err(error) => bail!(files::cannot_read(&path)(error)),
            Ok(json) => match serde_json::from_slice::<Version>(&json).map_err(damaged)?.format {
                1 => migration::from_format_1(
                    serde_json::from_slice(&json).map_err(damaged)?,
                    folder,
                ),
                FORMAT => unpacked(serde_json::from_slice(&json).map_err(damaged)?, folder),
                _ => bail!(RecordError::Newer { path }),
            },
        };
        record.options.resolve(&output::home_of(folder));
        Ok(Some(record))
    }

    /// Stages the index, and a pack of the files that `out` does not hold yet. With `afresh`, every
    /// file is packed, because the folder's packs are about to be moved to `earlier/`.
    pub fn stage(mut self, folder: &OutputFolder, out: &Path, afresh: bool) -> Result<()> {
        let files = self.downloads.iter().flat_map(|it| &it.hand_ins).flat_map(|it| &it.files);
        let wanted: BTreeSet<&Digest> =
            files.filter_map(|it| it.digest()).chain(&self.worksheet).collect();
        let (mut contents, mut new) = (BTreeMap::new(), Vec::new());
        for (digest, kept) in wanted.into_iter().filter_map(|it| Some((it, self.contents.get(it)?)))
        {
            match kept {
                StoredBytes::Packed(packed, _)
                    if !afresh && packed.pack.starts_with(out.join(FOLDER)) =>
                {
                    let pack = packed.pack.file_name().unwrap_or_default().into();
                    contents.insert(digest.clone(), PackedBytes { pack, ..*packed });
                }
                _ => new.push((digest, kept)),
            }
        }
        if !new.is_empty() {
            let members: Vec<&Digest> = new.iter().map(|it| it.0).collect();
            let pack = format!("{}-{:.16}.pack", self.next_number() - 1, digest::hex_of(&members));
            let mut start = 0;
            folder.stage_durably(&format!("{FOLDER}/{pack}"), |writer| -> io::Result<()> {
                for (digest, kept) in new {
                    let bytes = kept.read()?;
                    writer.write_all(&bytes)?;
                    let length = bytes.len() as u64;
                    let packed = PackedBytes { pack: pack.clone().into(), start, length };
                    contents.insert(digest.clone(), packed);
                    start += length;
                }
                Ok(())
            })?;
        }
        self.options.make_relative(out);
        let index = Index { format: FORMAT, record: &self, contents };
        folder.stage_durably(INDEX, |writer| Ok(serde_json::to_writer(writer, &index)?))
    }
}

fn unpacked(Index { mut record, contents, .. }: Index<ClassRecord>, folder: &Path) -> ClassRecord {
    for (digest, packed) in contents {
        let pack = pack_path(folder, &packed.pack);
        record.contents.add_packed(digest, PackedBytes { pack, ..packed });
    }
    record
}
