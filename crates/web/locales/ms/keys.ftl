## What a page's scripts say about a key or a form that came to nothing.

key-means-nothing = Kekunci “{ $key }” tiada fungsi di sini.
key-space = Ruang
table-has-other-match = Meja ini kini mempunyai perlawanan lain.
send-again = Hantar semula
name-refused = “{ $name }” tidak ditambah.
name-unanswered = “{ $name }” mungkin belum ditambah.
name-unfinished = “{ $name }” belum dihantar.
name-edit = Sunting
