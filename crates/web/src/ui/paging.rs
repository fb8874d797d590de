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
        let shown = Paged::places(page, size, all.len());
        let items = all.into_iter().skip(shown.first - 1).take(shown.items.len()).map(view).collect();
        shown.holding(items)
    }

    pub(crate) fn holding<S>(self, items: Vec<S>) -> Paged<S> {
        let Self { total, first, last, previous, next, .. } = self;
        Paged { items, total, first, last, previous, next }
    }

    pub(crate) fn is_partial(&self) -> bool {
        self.items.len() < self.total
    }
}

impl Paged<()> {
    /// Which of so many are shown, before any has been fetched.
    pub(crate) fn places(page: &Page, size: usize, total: usize) -> Self {
        let size = if page.param("page") == "all" { total.max(1) } else { size };
        let pages = total.div_ceil(size).max(1);
        let number = page.number("page").unwrap_or(1).clamp(1, pages);
        let (skipped, last) = ((number - 1) * size, total.min(number * size));
        Self {
            items: vec![(); last - skipped],
            total,
            first: skipped + 1,
            last,
            previous: (number > 1).then(|| page.with("page", number - 1)),
            next: (number < pages).then(|| page.with("page", number + 1)),
        }
    }
}

impl<T> Paged<Option<T>> {
    pub(crate) fn flattened(mut self) -> Paged<T> {
        let items = self.items.drain(..).flatten().collect();
        self.holding(items)
    }
}
