## The Share pages

chat-nothing-yet = Ada sesuatu untuk dikongsi setelah pasangan pusingan 1 dibuat.
chat-picture = Gambar untuk disiarkan
chat-picture-alt = Kedudukan teratas, seperti dalam teks di halaman ini
chat-download-picture = Muat turun gambar
chat-site = Laman web untuk disimpan
chat-site-hint = Halaman awam dalam satu fail zip. Ia boleh dibuka dari folder atau mana-mana hos web, tanpa Roundcall.
chat-download-site = Muat turun laman web
chat-copy = Salin teks
chat-paste-hint = Untuk ditampal dalam mana-mana sembang.
chat-copied = Disalin. Tampalkannya dalam sembang anda.
chat-not-copied = Pelayar ini tidak dapat menyalinnya. Teks sudah dipilih, jadi salinlah sendiri.

## The texts

chat-pairings = Pasangan pusingan { $round }
chat-corrected = dibetulkan
chat-table = Meja { $table }: { $names }
chat-table-for-third = Meja { $table }, untuk tempat ketiga: { $names }
chat-bye = Bye: { $name }
chat-unpaired = Tidak dipasangkan, dikira kalah: { $name }
chat-more = … dan { $count } lagi

## Discord

discord-about = Siarkan pertandingan anda di Discord
discord-about-text = Roundcall boleh menghantar pasangan, kedudukan dan juara ke saluran secara automatik. Tanpa internet, siaran menunggu dan pertandingan diteruskan.
discord-how = Dalam Discord, buka tetapan saluran, kemudian Integrations, Webhooks dan New Webhook. Pilih Copy Webhook URL, dan tampalkannya di sini.
discord-webhook = Webhook anda
discord-address = Alamat webhook
discord-other-address = Alamat webhook lain (pilihan)
discord-address-hint = Sesiapa yang memilikinya boleh menulis di saluran anda. Ia tidak dipaparkan lagi, dan tiada dalam sandaran.
discord-topics = Apa yang disiarkan
discord-pairings = Pasangan setiap pusingan
discord-standings = Kedudukan selepas setiap pusingan
discord-champion = Juara, apabila pertandingan ditutup
discord-language = Bahasa siaran
discord-last-sent = Terakhir dihantar: { $when }
discord-none-sent = Belum ada yang dihantar.
discord-waiting = Menunggu untuk dihantar
discord-none-waiting = Tiada siaran yang menunggu.
discord-test = Hantar ujian
discord-test-message = Ini ujian daripada Roundcall. Siaran pertandingan anda akan muncul di sini.
discord-remove = Buang webhook
discord-events = Pertandingan yang belum ditutup
discord-kept-out = Tidak disiarkan
discord-keep-out = Kecualikan
discord-let-in = Siarkan semula
done-discord-tested = Ujian sudah ada di saluran anda.
done-discord-removed = Webhook telah dibuang, dan tiada apa lagi yang disiarkan.
problem-discord-address = Itu bukan alamat webhook Discord. Gunakan Copy Webhook URL dalam Discord: ia bermula dengan https://discord.com/api/webhooks/.
problem-discord-off = Ini demo, yang tidak menghantar apa-apa ke Discord.
problem-discord-language = Roundcall tidak mempunyai bahasa itu.
problem-discord-no-webhook = Kedai ini tiada webhook. Berikan alamatnya dahulu.
problem-discord-changed = Kedai ini sudah mempunyai webhook lain. Muat semula halaman untuk melihatnya.
problem-discord-unreachable = Discord tidak dapat dihubungi. Semak sambungan internet. Pasangan dan keputusan menunggu, dan akan dicuba lagi.
problem-discord-busy = Discord tidak menerima mesej lagi buat masa ini. Pasangan dan keputusan menunggu giliran.
problem-discord-unanswered = Discord tidak mengesahkan mesej terakhir, jadi lihat di saluran. Ia tidak dihantar semula, kerana mungkin sudah sampai.
problem-discord-rejected = Discord menolak mesej terakhir. Semak peraturan AutoMod saluran. Saluran forum memerlukan ?thread_id= dan id siaran selepas alamat.
problem-discord-gone = Discord tidak lagi mengenali webhook ini, jadi tiada apa yang dihantar. Buat yang baharu, dan berikan alamatnya di sini.
problem-discord-not-allowed = Pelayan ini tidak lagi membenarkan alamat itu, jadi tiada apa yang dihantar. Berikan alamat Discord sendiri.
chat-download-square = Dalam bentuk segi empat sama
