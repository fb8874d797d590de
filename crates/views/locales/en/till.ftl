
## The door
tab-door = Door
label-door = At the door: { $amount }
door-hint = Part of a name, Enter
door-changed = What the keys would do here has changed.
door-regular = One of your people
door-new = New here
door-entered = Entered
door-to-pay = To pay: { $amount }
door-check-in = Check in
door-pays-later = Check in, and pay later
door-through = Already here, with nothing to pay.
door-count = Here and paid: { $count }
door-expected = Yet to come or to pay: { $count }
door-to-desk = On to the desk
dismiss-absent = Dismiss the no-shows ({ $number })

## Money
tab-till = Till
cash-up = Cash-up
print-cash-up = Cash-up
export-cash-up = Cash-up
whole-day = The whole day
day-hint = A day ends at four in the morning. A payment or a refund counts on the day when it was entered.
on-other-days = On other days: { $parts }
nothing-taken = Nothing was taken that day.
taken-in-all = In all
method-cash = Cash
method-card = Card
method-credit = Store credit
method-online = Online
method-free = Free
paid-by-cash = cash { $amount }
paid-by-card = card { $amount }
paid-by-credit = store credit { $amount }
paid-by-online = online { $amount }
paid-by-free = { $amount } waived
account-owes = Owes { $amount }
account-never-came = Paid and never came
account-overpaid = Paid { $amount } too much
nobody-owes = Nobody owes anything.
to-settle = To settle
counted-by = Counted by
pay-part = Part…
label-method = Paid by
take-payment = Take it
refund = Refund
their-fee = Their fee
own-owes = To pay at the desk: { $amount }
desk-owed = { $count ->
        [one] One player still owes { $amount }.
       *[other] { $count } players still owe { $amount } in all.
    }

## Setting it up
settings-till = Fee and prizes
fee-prizes-tables = Fee, prizes and tables
field-fee = Entry fee
field-amount = Amount
field-credit = Store credit
field-share = % of the pot
field-item = Item
field-customer-number = Customer number in your till
no-fee = Free
label-currency = Currency
no-currency = Not chosen
label-prize-places = Places
label-prize-place = Place
prizes-hint = A row is what each of its places gets. The pot is all the fees that were paid, and a share of it is given as store credit.
preview-pot = The pot
preview-credit = All credit given
preview-items = All items given
preview-over = That is { $amount } more credit than the fees bring in.

## Prizes
prizes = Prizes
prize-credit = { $amount } credit
prize-share = { $share }% of the pot
prize-place = Place { $places }
prize-places = Places { $places }, each
prize-win = For each win
prize-attendance = For taking part
prize-collected = Collected
prize-put-right = Put right
prize-had = Has collected { $prize }.
prize-to-give = Give them { $prize }.
prize-to-take-back = Take back { $prize }.
prizes-so-far = These are for wins so far and for taking part. Places get theirs after the last round.
prizes-fees-first = Some fees are still owed, and the shares grow when they are paid. Take those first.
no-winners = Nobody has won anything yet.
label-tied-item = Place { $place } is shared. Who gets “{ $item }”?
item-not-given = Not decided
export-credit = Store credit, by customer number
own-won = You won
own-collect = Collect it at the desk.
desk-items-tied = Prizes whose place is shared, and that you have yet to give to one of the equals: { $count }
desk-prize-changed = { $name } has collected a prize that is not the one due now.

## Ids and deck codes
field-deck-code = Deck code
label-player-ids = Ask for each player’s id with the game’s publisher
label-deck-codes = Ask for a deck code
codes-hint = For officials only. You can add it later.
save-codes = Save id and code
filter-no-player-id = No player’s id
filter-no-deck-code = No deck code
desk-missing-player-ids = Without a player’s id: { $count }
desk-missing-deck-codes = Without a deck code: { $count }
export-publisher-players = Players, with ids and deck codes
export-publisher-results = Results, with ids
publisher-hint = The files with ids are for retyping into a publisher’s own program. Roundcall uploads nothing.
use-paid = Paid
use-player-id = Player’s id
use-deck-code = Deck code

## History
did-pay = { $name } paid: { $parts }.
did-let-in-free = { $name } plays for free.
did-end-free = { $name } no longer plays for free.
did-refund = Refunded { $name }: { $parts }.
did-collect = { $name } collected { $prize }.
did-uncollect = { $name } has collected no prize.
did-give-item = { $name } gets the item for place { $place }.
did-open-item = The item for place { $place } is undecided again.
did-dismiss-many = Dismissed those who had not come: { $count }.
did-set-fee = The fee is { $amount }.
did-set-currency = The currency is { $currency }.
did-set-prizes = Changed the prizes.
did-set-codes = Changed the id or deck code of { $name }.

## Refusals
problem-unknown-currency = That is no currency’s code. Use one such as EUR, PLN or MYR.
problem-currency-fixed = Fees have been paid in this event’s currency. Refund them before you change it.
problem-nothing-owed = { $name } owes nothing, so nothing was taken.
problem-more-than-owed = That is more than { $name } owes, so nothing was taken.
problem-has-paid = { $name } has paid. Refund them first, or drop them to keep the fee.
problem-no-prize = { $name } has no prize to collect.
problem-not-tied = They do not share place { $place }, or it has no item.
problem-not-an-amount = “{ $value }” is not an amount in this currency. Write it like { $example }.
problem-not-places = “{ $value }” is not a place or a range such as 5-8.
problem-no-places = Each row of prizes needs its places, from 1 to { $most }.
problem-place-twice = Place { $place } is in two rows of prizes.

did-pay-many = Payments by ticket: { $count }.
tickets-of-entered = Already registered, and given the payment or codes that this file has for them: { $count }
takings-hidden = The totals are for the shop’s owner, and for those whom they choose. To refund someone, find their name.

label-by-the-door = With a fee, pair only those who have checked in
added-are-here = Whoever you type or tick here is checked in. For someone who has yet to come, untick “Here”.
label-preview-entrants = Preview for so many players
label-preview-rounds = Preview for so many rounds
problem-no-currency = Choose the currency. Your shop then keeps it for later events.
end-free = Charge after all
door-owes-from = { $name } still owes { $amount } for { $event }, { $date }.
door-shown-as = In public: { $name }
