//! Turning a frozen type into today's, field by field. If today's changes, this stops compiling until it says how.

use crate::Change;

pub(super) trait Upgrade {
    type Today;

    fn upgrade(self) -> Self::Today;
}

impl<T: Upgrade> Upgrade for Option<T> {
    type Today = Option<T::Today>;

    fn upgrade(self) -> Self::Today {
        self.map(T::upgrade)
    }
}

impl<T: Upgrade> Upgrade for Vec<T> {
    type Today = Vec<T::Today>;

    fn upgrade(self) -> Self::Today {
        self.into_iter().map(T::upgrade).collect()
    }
}

impl<T: Upgrade> Upgrade for Box<T> {
    type Today = Box<T::Today>;

    fn upgrade(self) -> Self::Today {
        Box::new((*self).upgrade())
    }
}

impl<T: Upgrade> Upgrade for Change<T> {
    type Today = Change<T::Today>;

    fn upgrade(self) -> Self::Today {
        Change { before: self.before.upgrade(), after: self.after.upgrade() }
    }
}

/// Types that are read as they are.
macro_rules! unchanged {
    ($($kind:ty),+ $(,)?) => {$(
        impl Upgrade for $kind {
            type Today = Self;

            fn upgrade(self) -> Self {
                self
            }
        }
    )+};
}

/// Structs as they were stored, each with today's twin. After `adding` come the fields that today's has besides.
macro_rules! frozen {
    ($($name:ident as $today:ty { $($(#[$how:meta])* $field:ident: $kind:ty),+ $(,)? }
        $(adding { $($new:ident: $value:expr),+ })?;)+) => {$(
        #[derive(serde::Deserialize)]
        #[allow(unreachable_pub, reason = "only an entry is handed out")]
        pub struct $name { $($(#[$how])* $field: $kind,)+ }

        impl Upgrade for $name {
            type Today = $today;

            fn upgrade(self) -> $today {
                let Self { $($field),+ } = self;
                Self::Today { $($($new: $value,)+)? $($field: $field.upgrade(),)+ }
            }
        }
    )+};
}

/// The same for an enum. A variant that holds one value gives it a name.
macro_rules! frozen_enum {
    ($(#[$about:meta])* $name:ident as $today:ty { $($variant:ident $(($inner:ident: $held:ty))?
        $({ $($(#[$how:meta])* $field:ident: $kind:ty),+ $(,)? } $(adding { $($new:ident: $value:expr),+ })?)?,)+ }) => {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        $(#[$about])*
        enum $name { $($variant $(($held))? $({ $($(#[$how])* $field: $kind,)+ })?,)+ }

        impl Upgrade for $name {
            type Today = $today;

            fn upgrade(self) -> $today {
                match self {
                    $(Self::$variant $(($inner))? $({ $($field),+ })? => Self::Today::$variant $(($inner.upgrade()))?
                        $({ $($($new: $value,)+)? $($field: $field.upgrade(),)+ })?,)+
                }
            }
        }
    };
}

pub(super) use {frozen, frozen_enum, unchanged};
