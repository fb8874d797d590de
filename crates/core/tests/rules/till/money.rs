//! Amounts as people type them.

use roundcall_core::till::Currency;

fn read(code: &str, typed: &str) -> Option<u32> {
    Currency::coded(code).unwrap().read(typed)
}

#[test]
fn an_amount_is_read_with_either_decimal_mark_and_with_its_own_sign() {
    let typed = [
        ("EUR", "5"),
        ("EUR", "5,00"),
        ("eur", "€5.0"),
        ("PLN", "5,00 zł"),
        ("PLN", "5 zl"),
        ("MYR", "RM 5"),
        ("USD", "US$5"),
        ("", "£5"),
    ];
    assert_eq!(typed.map(|(code, typed)| read(code, typed)), [Some(500); 8]);
    assert_eq!(["1,200.50", "1 200,50", "1.200,50"].map(|typed| read("EUR", typed)), [Some(120_050); 3]);
    assert_eq!([read("JPY", "1,200"), read("KWD", "1.200")], [Some(1200); 2]);
}

#[test]
fn what_could_be_two_amounts_or_is_another_currencys_is_not_read() {
    for typed in ["1.200", "$5", "-5", "5.505", "5 or 6", "", "five", "99999999999", "1,2,3"] {
        assert_eq!(read("EUR", typed), None, "{typed}");
    }
    assert_eq!((read("JPY", "5.5"), Currency::coded("XYZ")), (None, None));
}

#[test]
fn every_currency_reads_what_it_writes() {
    for currency in Currency::in_use() {
        for amount in [0, 5, 1250, 123_456] {
            assert_eq!(currency.read(&currency.written(amount.into())), Some(amount), "{currency:?}");
        }
    }
}
