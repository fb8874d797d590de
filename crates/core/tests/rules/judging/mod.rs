mod appeals;
mod calls;
mod officials;
mod penalties;
mod rescinding;
