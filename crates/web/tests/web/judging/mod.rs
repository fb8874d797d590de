mod floor;
mod roles;
