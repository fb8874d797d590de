mod announcements;
mod closing;
mod endings;
mod settings;
mod stages;
mod unsettled;
