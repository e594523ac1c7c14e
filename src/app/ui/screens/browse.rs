//! The screens that lead to games: the menu, the picker, the calendar and the records.

mod calendar;
mod menu;
pub mod picker;
mod records;

pub use self::calendar::Calendar;
pub use self::menu::Menu;
pub use self::picker::Picker;
pub use self::records::Records;
