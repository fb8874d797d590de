//! Long lists, a page at a time.

use super::page::Page;

pub(crate) const PER_PAGE: usize = 200;

pub(crate) struct Paged<T> {
    pub(crate) items: Vec<T>,
    pub(crate) total: usize,
    pub(crate) first: usize,
    pub(crate) last: usize,
    pub(crate) previous: Option<String>,
    pub(crate) next: Option<String>,
}

impl<T> Paged<T> {
    /// `view` runs only on what is shown. `?page=all` shows everything, for printing.
    pub(crate) fn of<S>(page: &Page, all: Vec<S>, view: impl FnMut(S) -> T) -> Self {
        Self::sized(page, PER_PAGE, all, view)
    }

    pub(crate) fn sized<S>(page: &Page, size: usize, all: Vec<S>, view: impl FnMut(S) -> T) -> Self {
        let total = all.len();
        let size = if page.param("page") == "all" { total.max(1) } else { size };
        let pages = total.div_ceil(size).max(1);
        let number = page.number("page").unwrap_or(1).clamp(1, pages);
        let skipped = (number - 1) * size;
        Self {
            items: all.into_iter().skip(skipped).take(size).map(view).collect(),
            total,
            first: skipped + 1,
            last: total.min(skipped + size),
            previous: (number > 1).then(|| page.with("page", number - 1)),
            next: (number < pages).then(|| page.with("page", number + 1)),
        }
    }

    pub(crate) fn is_partial(&self) -> bool {
        self.items.len() < self.total
    }
}

impl<T> Paged<Option<T>> {
    pub(crate) fn flattened(self) -> Paged<T> {
        let Self { items, total, first, last, previous, next } = self;
        Paged { items: items.into_iter().flatten().collect(), total, first, last, previous, next }
    }
}
