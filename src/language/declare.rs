//! How a part of Sakusen declares its messages.

/// The codes and the arguments of one enum, so that tests can check them against the catalogues.
#[cfg(test)]
pub struct Declared {
    pub module: &'static str,
    pub prefix: &'static str,
    pub codes: &'static [&'static str],
    pub arguments: &'static [&'static [&'static str]],
}

#[cfg(test)]
inventory::collect!(Declared);

/// Declares an enum of messages. In `enum FileError in "file-" { NotText { path: String } }`, the
/// variant's text is the catalogue entry `file-not-text`, in which `{ $path }` stands for the
/// field.
///
/// A field may be of any type that becomes an [`Argument`], other messages included.
macro_rules! messages {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident in $prefix:literal {
            $($(#[$variant_attribute:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
        }
    )*) => {$(
        #[derive(strum::IntoStaticStr)]
        #[cfg_attr(test, derive(strum::VariantNames))]
        #[allow(clippy::enum_variant_names, reason = "the names are codes, which never change")]
        $(#[$attribute])*
        #[strum(serialize_all = "kebab-case", prefix = $prefix)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant $({ $($field: $type),* })?),*
        }

        impl $crate::language::Phrase for $name {
            fn code(&self) -> &'static str {
                self.into()
            }

            fn arguments(self) -> Vec<(&'static str, $crate::language::Argument)> {
                match self {
                    $($name::$variant $({ $($field),* })? => {
                        vec![$($((stringify!($field), $field.into())),*)?]
                    })*
                }
            }
        }

        #[cfg(test)]
        inventory::submit!($crate::language::Declared {
            module: module_path!(),
            prefix: $prefix,
            codes: <$name as strum::VariantNames>::VARIANTS,
            arguments: &[$(&[$($(stringify!($field)),*)?]),*],
        });
    )*};
}

/// Returns this message as the function's error.
macro_rules! bail {
    ($message:expr $(,)?) => {
        return Err($message.into())
    };
}

/// Returns this message as the function's error, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $message:expr $(,)?) => {
        let holds: bool = $condition;
        if !holds {
            $crate::language::bail!($message);
        }
    };
}

pub(crate) use {bail, ensure, messages};
