## What a page's scripts say about a key or a form that came to nothing.

key-means-nothing = Klawisz „{ $key }” nic tu nie znaczy.
key-space = Spacja
table-has-other-match = Przy tym stoliku jest teraz inny mecz.
send-again = Wyślij ponownie
name-refused = Nie dodano: „{ $name }”.
name-unanswered = Nie wiadomo, czy dodano: „{ $name }”.
name-unfinished = Jeszcze nie wysłano: „{ $name }”.
name-edit = Popraw
