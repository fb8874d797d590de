mod backups;
mod exports;
mod public;
