//! Behind nginx, set up as the manual says.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use crate::client::Client;
use crate::eventually;
use crate::server::{Data, is_in_a_file};

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs nginx"]
fn the_manuals_nginx_logs_no_private_address_even_when_the_server_is_down() {
    let (data, folder) = (Data::on_sqlite(), tempfile::tempdir().unwrap());
    let (server, behind) = data.serve(&["--behind-proxy"]);
    let front = Client(TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let manual = include_str!("../../../docs/reference/hosting.md")
        .split("```nginx")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let site = manual.replace("443 ssl http2", &front.0.to_string()).replace("127.0.0.1:8080", &behind.0.to_string());
    let site: Vec<_> = site.lines().filter(|line| !line.contains("ssl_")).collect();
    let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path spool;"));
    let around = "daemon off; master_process off; pid pid; error_log errors; events {} http { access_log accesses;";
    std::fs::write(folder.path().join("conf"), format!("{around} {} {} }}", spools.concat(), site.join("\n"))).unwrap();
    let mut nginx = Command::new("/usr/sbin/nginx");
    let _nginx = Nginx(nginx.arg("-p").arg(folder.path()).args(["-c", "conf", "-e", "errors"]).spawn().unwrap());
    eventually("nginx listened", || TcpStream::connect(front.0).is_ok());

    let event = behind.event_of_four();
    let code = behind.entrants(&event)[0]["code"].as_str().unwrap().to_owned();
    let own_page = || front.get(&format!("/t/{event}/me/{code}"), &[("Host", "events.example.org")]).status;
    assert_eq!(own_page(), 200);
    drop(server);
    assert_eq!(own_page(), 502);
    assert!(!is_in_a_file(folder.path(), &code));
}
