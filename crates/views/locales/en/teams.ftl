# A message KEY-teams stands in for KEY where entrants are teams.

player-teams = Team
tab-players-teams = Teams
players-count-teams = { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
find-your-name-teams = Find your team or your name
label-add-player-teams = Add a team
add-player-hint-teams = Team: player, player
label-paste-teams = One team a line, as “Team: player, player”
add-list-teams = Add these teams
roster-hint-teams = CSV, XLSX or ODS, with the columns “team”, “player 1”, “player 2” and optionally “number”.
step-register-teams = Enter the teams
step-still-in-teams = { $count } teams are still in.
advice-rounds-teams = For { $count } teams, { $rounds ->
        [one] one round is
       *[other] { $rounds } rounds are
    } advised.
ending-one-undefeated-teams = When one team is undefeated
ends-one-undefeated-teams = The rounds end when at most one team is undefeated.
ends-fewer-active-teams = The rounds end when fewer than { $count } teams remain.
ends-fewer-undefeated-teams = The rounds end when fewer than { $count } teams are undefeated.
notice-namesake-teams = More than one team is called { $name }, so their numbers are shown.
reason-odd-group-teams = Unequal points: an odd number of teams stood higher, so one was paired down.
did-register-many-teams = Registered { $count } teams.
did-remove-many-teams = Removed { $count } teams.
problem-too-few-entrants-teams = A round needs at least two teams.
problem-unknown-entrant-teams = No team has the number { $number }.
label-team-size = Players in a team
member-number = Player { $number }
save-members = Save the players
did-set-members = Changed the players of { $name }.
did-set-team-size = Set the team size to { $count }.
advice-league-teams = For { $count } teams a round robin is advised, in which everyone meets once. Rounds: { $rounds }.
result-win-race = { $first } beat { $second }
