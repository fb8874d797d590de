## Settings and rules in force

tab-decks = Decks
deck-list = Deck list
deck-lists = Deck lists
label-due = Players hand in lists
due-not-asked = Not asked for
due-before = Before round 1
due-during = By the end of the event
due-after = Also after the event
label-hero-format = Format
heroes-limited = Limited: the same heroes in every match
heroes-extended = Extended: heroes chosen before each match
label-card-pool = Card pool
pool-any = Any edition
label-ride-deck-apart = The later form: 50 cards, and beside them a ride deck that may have a crest
label-limited-battle = A Limited event, without deck rules
label-list-sets = Only these sets
list-sets-hint = One a line: its name, or the start of its cards’ numbers. Empty allows all.
label-list-releases = Release days
list-releases-hint = Such as “2027-03-05 VGD-B-BT02”. A set is legal from that day, by the event’s date.
label-list-banned = Banned cards
list-banned-hint = One a line, by name or number.
label-list-limited = Limited cards
list-limited-hint = The most copies, then the card: “1 Card name”.
label-list-groups = One of a group
list-groups-hint = A group a line: “First card | Second card”.
no-deck-rules = These rules say nothing of decks, so lists are kept but not judged.
field-set = Set
field-card = Card
field-seat = Seat
field-heroes = Heroes
about-due-before = Deck lists are due before round 1.
about-due-during = Deck lists are due by the end of the event.
about-due-after = Deck lists may be handed in after the event.
about-limited-battle = This is a Limited event, without rules of deck construction.
about-ride-deck-apart = A deck has { $size } cards, and beside them a ride deck that may have a crest.
about-heroes-limited = Limited format: the same heroes in every match.
about-heroes-extended = Extended format: heroes are chosen before each match.
about-prefix = Only cards whose numbers start with { $prefix }.
about-sets = Only these sets: { $names }.
about-releases = Legal from their release days: { $names }.
about-banned = Banned: { $names }.
about-limited = At most: { $names }.
about-group = Only one of: { $names }.
did-set-decks = Changed the deck settings.
problem-not-a-release = “{ $value }” is not a day and a set. Write it like 2027-03-05 AB02.
problem-not-a-limit = “{ $value }” is not a number and a card. Write it like 1 Card name.

## Card tables

card-tables = Card tables
card-tables-hint = Roundcall comes without cards. With a table it checks names, grades, triggers, nations and limits; without one it still checks counts, copies and heroes. One table serves every event on this server. Lists already handed in keep what was known then.
cards-of-vanguard = Vanguard
cards-of-lotr = The Lord of the Rings
cards-from-vanguard = A sheet with the columns name, grade, trigger and sentinel, and if you have them number, nation, card_type, set and released.
cards-from-lotr = RingsDB’s JSON. With internet, “roundcall cards fetch ringsdb” gets it.
table-has = Cards in the table: { $count }.
table-none = No table yet.
table-lacking = The server has no card table for this game, so less is checked.
label-card-table = Table to import
owner-imports = Only the server’s owner can import a table.

## Handing in

label-deck-text = Paste or type the list
deck-example =
    Ride deck
    1x Card name
    …
    Main deck
    4x Card name
deck-example-race =
    Heroes
    Hero’s name
    …
    Deck
    3x Card name
deck-text-hint = One card a line, by name or number, under the headings “Ride deck” and “Main deck”. Deck Log’s JSON works too.
deck-text-hint-race = One card a line, with the heroes under the heading “Heroes”. RingsDB’s text, BBCode, Markdown and JSON, and OCTGN’s .o8d, work too.
label-deck-file = Or read it from a file
check-deck = Check
hand-in = Hand in this list
deck-privacy = Only you and the officials see it, unless the organiser publishes the lists. You can change it until it is accepted.
deck-locked = This list has been accepted, and can no longer be changed.
describe-cards = Describe these cards, as on the paper form
grade = Grade
grade-number = Grade { $grade }
card-type = Type
trigger-unit = Normal unit
trigger-critical = Critical
trigger-draw = Draw
trigger-front = Front
trigger-heal = Heal
trigger-over = Over
trigger-stand = Stand
trigger-order = Order
trigger-crest = Crest
sentinel = Sentinel
zone-heroes = Heroes
zone-ride = Ride deck
zone-main = Main deck
zone-main-race = Deck
zone-aside = Not counted
deck-status-missing = Missing
deck-status-flagged = Breaks a rule
deck-status-handed-in = Handed in
deck-status-accepted = Accepted
deck-status-paper = On paper
decks-not-asked = Players are not asked for lists. That is under Settings.
accept-deck = Accept and lock
accept-legal = Accept all legal lists
accept-flagged = Accept it anyway
unlock-deck = Unlock
receive-paper = Received on paper
publish-decks = Publish the lists
hide-decks = Make the lists private
desk-missing-decks = Deck lists missing: { $count }
heroes-for = Heroes for round { $round }
hero-number = Hero { $number }
save-heroes = Save the heroes
own-heroes = Heroes and more
showings = What was played
showing-decks = Decks
showing-won = Matches won
showings-hint = Byes are left out. In a team, each deck counts the team’s results.
no-decks = There is no list to show.
did-hand-in = Handed in the deck list of { $name }.
did-receive-paper = Received the deck list of { $name } on paper.
did-accept-deck = Accepted the deck list of { $name }.
did-accept-decks = Accepted deck lists: { $count }.
did-accept-flagged = Accepted the deck list of { $name }. Reason: “{ $reason }”.
did-unlock-deck = Unlocked the deck list of { $name }. Reason: “{ $reason }”.
did-publish-decks = Published the deck lists.
did-hide-decks = Made the deck lists private.
did-choose-heroes = Heroes of { $name } for round { $round }: { $names }.
problem-deck-locked = That list has been accepted. Only the head judge or the organiser can unlock it.
problem-decks-not-taken = Lists cannot be handed in from here now. Ask at the desk.
problem-decks-private = The deck lists have not been published.
problem-empty-deck = The list has no cards. A link cannot be followed from here: paste the list itself.
problem-no-deck = No list has been handed in.
problem-deck-flagged = That list breaks a rule, so only the organiser can accept it, with a reason.
problem-unreadable-lines = The list was not taken, because these lines are not understood: { $lines }. The first is “{ $value }”.
problem-heroes-fixed = Heroes are chosen only in the extended format, and before the race starts.
problem-hero-taken = { $card } cannot be in a team twice.
problem-hero-banned = { $card } is banned in this event.

## The verdict

deck-legal = The list is legal.
deck-legal-so-far = The list breaks no rule that could be checked.
deck-unreadable = Line { $line } is not understood: “{ $text }”. Write a card like “3x Name”.
deck-miscount = Line { $line } says “{ $text }”, but the cards read for it come to { $read }. Check that none is missing.
deck-too-few-cards = The deck needs at least { $least } cards, and has { $count }.
deck-wrong-size = The main deck needs exactly { $size } cards, and has { $count }.
deck-copies = { $card }: { $count } copies, and the limit is { $most }.
deck-hero-count = A deck has from { $least } to { $most } heroes, and this has { $count }. They go under the heading “Heroes”.
deck-hero-twice = { $card } is among the heroes twice.
deck-hero-twice-in-team = { $card } is also a team-mate’s hero.
deck-not-a-hero = { $card } is not a hero.
deck-no-ride-deck = There is no ride deck. Put its cards under the heading “Ride deck”.
deck-ride-deck = The ride deck needs exactly one unit of each of the grades { $grades }.
deck-not-a-unit = { $card } is not a unit, so it cannot be in the ride deck.
deck-trigger-count = A deck needs exactly { $size } triggers, and this has { $count }.
deck-trigger-type = There are { $count } { $trigger } triggers, and the limit is { $most }.
deck-sentinels = There are { $count } sentinels, and the limit is { $most }.
deck-nations = A deck has one nation, and this has cards of: { $nations }.
deck-banned = { $card } is banned in this event.
deck-limited = { $card }: { $count } copies, and this event allows { $most }.
deck-one-of-group = Only one of these may be in a deck: { $cards }.
deck-outside-pool = { $card } is not in this event’s card pool.
deck-not-released = { $card } is not legal before { $day }.
deck-no-table = There is no card table, so names, nations and cards’ own limits were not checked.
deck-unknown-card = “{ $card }” is not in the card table, so it was not checked.
deck-near-miss = “{ $card }” is not in the card table. Did you mean “{ $suggestion }”?
deck-number-of-another = { $code } is the number of “{ $card }”, not of “{ $written }”. The number was followed.
deck-undescribed = Cards with no grade given: { $count }. Until they have one, the ride deck, triggers and sentinels are not fully checked.
deck-players-word = Grades, triggers and sentinels that the player gave are taken on trust.
deck-pool = Cards whose set is not known, such as “{ $card }”: { $count }. Give their numbers to have the card pool checked.

## Deck checks

deck-check = Deck check
deck-checks = Deck checks
at-random = At random
start-check = Start a check
check-hint = If you can, check before a game starts, not during one.
check-open = Under way
check-finished = This check is finished.
check-proxy = A judge’s proxy is in use at this table: { $card }.
label-finding = What was found (for officials only)
label-time-back = Minutes to give back
no-penalty = No penalty
finish-check = Finish the check
sleeves = Sleeves and cards
sleeves-opaque = Opaque, all alike and undamaged
sleeves-layers = At most three layers
sleeves-outer = No clear outer sleeve with a print on it
sleeves-size = Within 6 mm of what they hold (advised)
sleeves-ride = The ride deck is sleeved differently
sleeves-marked = No marked cards; signed ones have the head judge’s leave
proxies = Proxies
proxies-hint = Only a judge makes a proxy, and gets it back at the end.
issue-proxy = Record a proxy
return-proxy = It is back
proxy-returned = Returned
desk-proxies-out = Proxies not yet returned: { $count }
did-start-check = Started a deck check in round { $round }, table { $table }.
did-start-random-check = Started a deck check at random: round { $round }, table { $table }.
did-finish-check = Finished the deck check in round { $round }, table { $table }.
did-give-time-back = Gave table { $table } in round { $round } its time back: { $given }.
did-issue-proxy = Made a proxy of { $card } for { $name }.
did-return-proxy = Got back the proxy of { $card } from { $name }.
problem-no-table-to-check = Every table that is still playing has been checked in this round.
problem-unknown-check = There is no such deck check.
problem-check-finished = That deck check is already finished.
problem-unknown-proxy = There is no such proxy.
deck-status-unknown-cards = Has unknown cards
read-decks-again = Check again with the card table
notice-handed-in = Your list has been handed in.
notice-flagged = It breaks a rule, so put that right and hand it in again.
notice-heroes = The heroes are saved.
problem-unknown-hero = The card table has no hero called “{ $card }”.
problem-misspelt-hero = The card table has no hero called “{ $card }”. Did you mean “{ $suggestion }”?
list-releases-hint-race = Such as “2027-03-05 Pack name”. A pack is legal from that day, by the event’s date.
deck-no-table-race = There is no card table, so names and cards’ own limits were not checked.
deck-no-rules = This list is not checked: there are no deck rules here.
deck-status-handed-in-unchecked = Handed in, not checked
accept-legal-unchecked = Accept all lists
deck-status-unlocked = Unlocked
notice-flagged-late = It breaks a rule, and can no longer be changed here. Please see a judge.
notice-no-heroes = { $name } has no heroes yet.
check-by = { $name } is already checking this table.
did-cancel-check = Dismissed the deck check in round { $round }, table { $table }.
problem-seat-twice = One seat is named twice.
deck-text-hint-unchecked = One card a line, with its count.
deck-example-unchecked = 4x Lantern Squire
notice-list-kept = { $name } keeps the deck list of “{ $before }”, as the same person. For a substitute, hand in their own.
desk-other-nation = The deck list of { $name } is { $nation }, which is not the nation that the cut would go by.
problem-no-heroes = Player { $seat } ({ $name }) would have no hero, so nothing was saved.

## Zones, and lists from deck builders

zone-commander = Commander
zone-leader = Leader
zone-sideboard = Sideboard
zone-don = DON!!
deck-example-names = Card name
deck-example-printings = Card name ABC 123
deck-example-numbers = Card name (AB01-123)
deck-text-hint-names = Paste your deck builder’s text export, or write one card a line: its count, then its full English name.
deck-text-hint-printings = Paste your deck builder’s text export, or write one card a line: its count, English name, set and number.
deck-text-hint-numbers = Paste your deck builder’s text export, or write one card a line: its count and its number, with or without its name.
problem-not-an-export = This is not a deck list, or it is damaged. Export the deck as text, one card a line.
deck-status-unclear = Needs a look
no-card-table = Roundcall does not know this game’s cards. It checks sizes, copies and the cards that you list here, and not the publisher’s bans.
rules-ride-deck-apart = These rules use the later form: { $size } cards, and beside them a ride deck that may have a crest.
list-sets-hint-numbers = One a line: the start of its cards’ numbers. Empty allows all.
list-releases-hint-numbers = A day, then the start of a set’s numbers: “2027-03-05 AB02”.
list-releases-hint-names = A day, then a set: “2027-03-05 ABC”.
list-banned-hint-numbers = One a line, by number.
list-banned-hint-names = One a line, by its full English name.
deck-wrong-total = The deck needs exactly { $size } cards in all, and has { $count }.
deck-no-zone = { $heading }: the list has none. Write it under the heading “{ $heading }”.
deck-too-few-in-zone = { $heading }: at least { $least } cards are needed, and the list has { $count }.
deck-too-many-in-zone = { $heading }: { $count } cards, and the limit is { $most }.
deck-unmarked = { $heading }: no card is marked as one, so that was not checked. Put it under the heading “{ $heading }”.
deck-implied =
    { $zone ->
        [commander] No commander is marked, so what the list sets apart was taken for it. If that is wrong, use the heading “{ $heading }”.
        [leader] No leader is marked, so the first card was taken for it. If that is wrong, use the heading “{ $heading }”.
        [sideboard] The cards after the blank line were taken for the sideboard. If they are in the deck, remove that line.
        [aside] The deck is full before the blank line, so the cards after it were left out. If they are in the deck, remove that line.
       *[main] The cards after a blank line were counted in the deck. If they are a sideboard, put them under the heading “Sideboard”; if not, remove that line.
    }
deck-not-counted = Cards that the list puts outside the deck, and that were not counted: { $count }.
deck-unnumbered = Cards without a number, such as “{ $card }”: { $count }. Copies go by number, so theirs were not checked.
deck-unnamed = This event restricts “{ $card }” by its name, which could not be checked for cards that have only a number.

## What a verdict covers

what-was-checked = What was checked
checked = Checked
not-checked = Not checked
deck-no-cards = Whether the cards exist and are spelt rightly: there is no card table for this game.
deck-no-pool = This event’s sets and release days, since a card may have been printed in several sets.
deck-needs-cards =
    { $what ->
        [companion] A companion’s condition.
        [commander] Whether the commander may be one, and two may be partners.
        [colour-identity] Colour identity.
        [leader] Whether the leader is one, and the cards have its colours and obey its text.
        [inks] At most two inks.
        [basic-pokemon] At least one Basic Pokémon.
        [one-a-deck] Cards of which a deck may have only one, such as ACE SPEC and Radiant Pokémon.
        [drafted] Whether these are the cards that the player drafted or opened.
       *[format] Whether each card is legal in the format, and any ban that the event does not list.
    }
checked-size = Cards in the main deck: exactly { $size }.
checked-least-size = Cards in the deck: at least { $size }.
checked-total = Cards in all: exactly { $size }.
checked-zone-exactly = { $heading }: exactly { $most }.
checked-zone-between = { $heading }: from { $least } to { $most }.
checked-zone-at-most = { $heading }: at most { $most }.
checked-zone-at-least = { $heading }: at least { $least }.
checked-copies = Copies of one name: at most { $most }.
checked-copies-of-number = Copies of one card number: at most { $most }.
checked-own-limits = The exceptions to that limit which the rules name.
checked-heroes = The count of heroes, and that none is there twice.
checked-ride-deck = The ride deck.
checked-triggers = Triggers.
checked-sentinels = Sentinels.
checked-nation = One nation.
checked-names = Names and cards’ own limits, by the card table.
checked-pool = This event’s card pool.
checked-restrictions = The cards that this event bans or limits.
