//! The starters and solutions that an assignment names. They change no grade.

use toml::Spanned;

use super::scripts::{SHIPPED, ScriptFinder, file_name};
use super::written::WrittenAssignment;
use crate::games::Limits;
use crate::language::{Message, messages};
use crate::scoring::shipped::starter_named;
use crate::script::Source;
use crate::storage::versioned::{TomlError, wrong};

messages! {
    enum MaterialError in "materials-" {
        NotFound { name: String },
        Unusable { name: String, cause: Message },
        SameName { name: String },
        SecretStarter { name: String },
        ShippedAnswer { name: String },
    }
}

/// Each script is called by its file's name, without the folder.
#[derive(Clone, Debug, Default)]
pub struct Materials {
    pub starters: Vec<Source>,
    pub solutions: Vec<Source>,
}

impl Materials {
    /// Call this after `finder` has read the tests' scripts. It uses their paths to refuse a
    /// starter that is also one of the teacher's secret scripts.
    pub(super) fn read(
        written: &WrittenAssignment,
        finder: &ScriptFinder,
    ) -> Result<Materials, TomlError> {
        let solutions = written.solutions.iter().map(|name| script(name, finder));
        let mut materials =
            Materials { solutions: solutions.collect::<Result<_, _>>()?, starters: Vec::new() };
        let secret = finder.paths.borrow().clone();
        let tests = written.tests.iter().map(Spanned::get_ref);
        let private = tests.filter(|it| it.public.as_ref().is_none_or(|public| !public.get_ref()));
        // Scripts embedded under `[scripts]` have no path, so names are compared too.
        let secret_names: Vec<_> =
            private.flat_map(|it| [&it.reference, &it.opponent]).flatten().collect();
        for name in &written.starters {
            let starter = script(name, finder)?;
            let shipped = name.get_ref().strip_prefix(SHIPPED);
            if shipped.is_some_and(|it| starter_named(it).is_none()) {
                return wrong(name, MaterialError::ShippedAnswer { name: name.get_ref().clone() });
            }
            let is_secret =
                secret.iter().any(|it| finder.files.same_file(it, &finder.path_of(name.get_ref())));
            if is_secret
                || secret_names.iter().copied().chain(&written.solutions).any(|it| it == name)
            {
                return wrong(name, MaterialError::SecretStarter { name: starter.name });
            }
            let is_namesake = |it: &Source| it.name.to_lowercase() == starter.name.to_lowercase();
            if materials.starters.iter().any(is_namesake) {
                return wrong(name, MaterialError::SameName { name: starter.name });
            }
            materials.starters.push(starter);
        }
        Ok(materials)
    }
}

pub(super) fn script(name: &Spanned<String>, finder: &ScriptFinder) -> Result<Source, TomlError> {
    let typed = name.get_ref().clone();
    match finder.find(name, &Limits::default())? {
        None => wrong(name, MaterialError::NotFound { name: typed }),
        Some(Ok(source)) => Ok(Source::new(&file_name(&typed), &source.text)),
        Some(Err(fault)) => {
            wrong(name, MaterialError::Unusable { name: typed, cause: fault.summary().clone() })
        }
    }
}
