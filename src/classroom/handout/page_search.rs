//! Where `export` looks for the page: in what `--program` names, and then beside this program.

use std::path::{Path, PathBuf};

use super::page::{PAGE_FILE, Page};
use super::programs::{is_page, is_program, page_in_release};
use crate::desktop::files::{has_ending, read_bytes};
use crate::language::{Result, bail, ensure, messages};

messages! {
    enum PageSearchError in "handout-page-" {
        NoSuchPath { path: PathBuf },
        NotIn { path: PathBuf },
        NotBeside { folder: PathBuf },
    }
}

/// The page for `--out class.html`. If `--program` is given, the page must come from there.
pub fn required_page(programs: &[PathBuf]) -> Result<Page> {
    if let Some(page) = named_page(programs)? {
        return Ok(page);
    }
    let Some(path) = programs.first() else {
        let missing = || PageSearchError::NotBeside { folder: own_folder() }.into();
        return page_in_folder(&own_folder())?.ok_or_else(missing);
    };
    for path in programs {
        if let Some(page) = page_beside(path)? {
            return Ok(page);
        }
    }
    bail!(PageSearchError::NotIn { path: path.clone() })
}

/// The first page that one of these paths is, or that its folder or release archive holds.
pub fn named_page(programs: &[PathBuf]) -> Result<Option<Page>> {
    let mut pages = Vec::new();
    for path in programs {
        ensure!(path.exists(), PageSearchError::NoSuchPath { path: path.clone() });
        pages.extend(if path.is_dir() {
            page_in_folder(path)?
        } else if has_ending(path, "zip") {
            page_in_release(path)?.map(|bytes| Page::new(bytes, path)).transpose()?
        } else if is_page(path) {
            Some(Page::new(read_bytes(path)?, path)?)
        } else {
            None
        });
    }
    Ok(pages.into_iter().next())
}

/// The page beside one of these executables, or else beside the running one.
pub fn nearby_page(programs: &[PathBuf]) -> Result<Option<Page>> {
    let found = programs.iter().find_map(|it| page_beside(it).transpose());
    found.map_or_else(|| page_in_folder(&own_folder()), |page| page.map(Some))
}

fn page_beside(program: &Path) -> Result<Option<Page>> {
    program.parent().filter(|_| is_program(program)).map_or(Ok(None), page_in_folder)
}

fn page_in_folder(folder: &Path) -> Result<Option<Page>> {
    let path = folder.join(PAGE_FILE);
    path.is_file().then(|| Page::new(read_bytes(&path)?, &path)).transpose()
}

fn own_folder() -> PathBuf {
    let program = std::env::current_exe().unwrap_or_default();
    // macOS gives the link by which the program was started, and the page is beside its target.
    let target = program.is_symlink().then(|| program.canonicalize().ok()).flatten();
    target.unwrap_or(program).parent().map(Path::to_owned).unwrap_or_default()
}
