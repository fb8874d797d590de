## The Share pages

chat-nothing-yet = There is something to share once round 1 is paired.
chat-picture = A picture to post
chat-picture-alt = The top of the standings, as in the text on this page
chat-download-picture = Download the picture
chat-site = A website to keep
chat-site-hint = The public pages as one zip. It opens from a folder or any web host, without Roundcall.
chat-download-site = Download the website
chat-copy = Copy the text
chat-paste-hint = To paste into any chat.
chat-copied = Copied. Paste it into your chat.
chat-not-copied = This browser would not copy it. The text is selected, so copy it yourself.

## The texts

chat-pairings = Pairings for round { $round }
chat-corrected = corrected
chat-table = Table { $table }: { $names }
chat-table-for-third = Table { $table }, for third place: { $names }
chat-bye = Bye: { $name }
chat-unpaired = Not paired, with a loss: { $name }
chat-more = … and { $count } more

## Discord

discord-about = Post your events to Discord
discord-about-text = Roundcall can post pairings, standings and the champion to a channel by itself. Without internet the posts wait, and the desk never does.
discord-how = In Discord, open the channel’s settings, then Integrations, Webhooks and New Webhook. Choose Copy Webhook URL, and paste it here.
discord-webhook = Your webhook
discord-address = Webhook address
discord-other-address = Another webhook address (optional)
discord-address-hint = Whoever has it can post to your channel. It is not shown again, and is in no backup.
discord-topics = What is posted
discord-pairings = Each round’s pairings
discord-standings = Standings after each round
discord-champion = The champion, when an event is closed
discord-language = Language of the posts
discord-last-sent = Last sent: { $when }
discord-none-sent = Nothing has been sent yet.
discord-waiting = Waiting to be sent
discord-none-waiting = No posts are waiting.
discord-test = Send a test
discord-test-message = This is a test from Roundcall. Your events’ posts will appear here.
discord-remove = Remove the webhook
discord-events = Open events
discord-kept-out = Not posted
discord-keep-out = Keep out
discord-let-in = Let back in
done-discord-tested = The test is in your channel.
done-discord-removed = The webhook is removed, and nothing more is posted.
problem-discord-address = That is not a Discord webhook’s address. Use Copy Webhook URL in Discord: it begins with https://discord.com/api/webhooks/.
problem-discord-off = This is a demo, which posts nothing to Discord.
problem-discord-language = Roundcall does not have that language.
problem-discord-no-webhook = The shop has no webhook. Give its address first.
problem-discord-changed = The shop has another webhook by now. Load the page again to see it.
problem-discord-unreachable = Discord could not be reached. Check the internet connection. Pairings and results wait, and are tried again.
problem-discord-busy = Discord takes no more messages just now. Pairings and results wait for their turn.
problem-discord-unanswered = Discord did not confirm the last message, so look in the channel. It is not sent again, in case it arrived.
problem-discord-rejected = Discord refused the last message. Check the channel’s AutoMod rules. A forum channel needs ?thread_id= and a post’s id after the address.
problem-discord-gone = Discord no longer knows this webhook, so nothing more is sent. Make a new one, and give its address here.
problem-discord-not-allowed = This server no longer allows that address, so nothing is sent. Give one of Discord’s own.
chat-download-square = As a square
