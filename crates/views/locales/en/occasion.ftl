
## The shop's look
look-title = Logo and colour
look-hint = They go on your pages, the wall screen, paper and shared pictures. Any colour will do: it is shaded where text would be hard to read.
label-colour = Colour
use-colour = Use it
usual-colour = Back to the usual colour
label-logo = Logo
use-logo = Upload the logo
remove-logo = Remove the logo
problem-not-a-colour = Write the colour as # and six hexadecimal digits, such as #7a1f5c.
problem-not-a-logo = That file is not a picture that can be read. A logo is a PNG, JPEG, WebP or GIF; save an SVG, HEIC or PDF as one of those first.
problem-logo-too-large = That picture is too large. A logo has at most { $most } pixels a side.

## Results
tab-results = Results
champions-path = The champion’s path
whole-bracket = The whole bracket
share-results = Share
share-results-hint = A picture, text for a chat, and a site to keep.
fairness-hint = Pairings are drawn by the program. Anyone can check them afterwards, and see what was changed by hand.
see-fairness = How to check

## The wall
wall = Wall screen
wall-hint = One screen for all of tonight’s events. It needs nobody to touch it.
wall-still-playing = Still playing

## A player's own night
night-champion = You are the champion!
move-gained = { $count ->
        [one] One point more, for a total of { $points }.
       *[other] { $count } points more, for a total of { $points }.
    }
move-nothing = The total stays at { $points }.
move-up = Up from place { $before } to place { $rank }.
move-stays = In place { $rank }.
move-enters = New in the table, in place { $rank }.
