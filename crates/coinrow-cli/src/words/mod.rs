//! Every sentence of the command's own, as a whole template. The help is in each command's `Args`.

/// Makes a function of each template, with a parameter for each of its fields.
macro_rules! templates {
    ($($name:ident($($field:ident),*) = $template:literal;)*) => {$(
        pub fn $name($($field: impl std::fmt::Display),*) -> String {
            coinrow::say!($template $(, $field)*)
        }
    )*};
}

pub mod arguments;
pub mod checking;
pub mod class;
pub mod files;
pub mod games;
pub mod gradebook;
pub mod grading;
pub mod problems;
pub mod tools;
