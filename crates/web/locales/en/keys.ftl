## What a page's scripts say about a key or a form that came to nothing.

key-means-nothing = The key “{ $key }” means nothing here.
key-space = Space
table-has-other-match = This table now has another match.
send-again = Send again
name-refused = “{ $name }” was not added.
name-unanswered = “{ $name }” may not have been added.
name-unfinished = “{ $name }” has not been sent yet.
name-edit = Edit
