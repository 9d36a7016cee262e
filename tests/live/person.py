"""Someone who uses a running site, through its pages and its API."""

import re

import httpx

from tests.live.site import PASSWORD, eventually


class Person:
    """Without a name, a visitor. Each request has a connection of its own, so restarts go unnoticed."""

    def __init__(self, site, name=None, token=None):
        self.site = site
        self.name = name
        self.token = token
        self.cookies = httpx.Cookies()

    @classmethod
    def added_to(cls, site, name):
        return cls(site, name, site.add_user(name))

    @classmethod
    def signed_up_at(cls, site, name):
        """Logged in, and with an API token. Quicker than `added_to`, which starts a process."""
        person = cls(site, name)
        person.sign_up()
        person.make_token()
        return person

    def request(self, method, path, **details):
        with httpx.Client(
            base_url=self.site.url,
            cookies=self.cookies,
            follow_redirects=True,
            timeout=60,
            trust_env=False,
            verify=False,  # Nothing here uses TLS, and loading the certificates is slower than a request.
        ) as client:
            answer = client.request(method, path, **details)
            self.cookies = client.cookies
        return answer

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, **fields):
        if "csrftoken" not in self.cookies:
            self.get("/accounts/login/")
        return self.request("POST", path, data={"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})

    def sign_up(self, path="/accounts/signup/"):
        return self.post(path, username=self.name, email=self.email, password1=PASSWORD)

    def make_token(self):
        self.token = re.search(r"tp_[\w-]{43}", self.post("/accounts/api-tokens/", name="Tests").text)[0]

    def log_in(self, password=PASSWORD):
        self.post("/accounts/login/", login=self.name, password=password)
        return self

    @property
    def email(self):
        return f"{self.name}@example.org"

    @property
    def is_logged_in(self):
        return self.get("/accounts/").url.path == "/accounts/"

    def api(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.request(method, f"/api/v1{path}", json=body, headers=headers)

    def open_table(self, players=2, **terms):
        """Its id."""
        return _body(self.api("POST", "/tables", {"game": "bargello", "players": players, **terms}))["id"]

    def join(self, table_id):
        return _body(self.api("POST", f"/tables/{table_id}/join"))

    def table(self, table_id):
        return _body(self.api("GET", f"/tables/{table_id}"))

    def send(self, table, move=None):
        """Answers the decision in this sight of the table, by default with its first example."""
        decision = table["decision"]
        body = {"token": decision["token"], "move": move or decision["examples"][0]}
        return self.api("POST", f"/tables/{table['id']}/moves", body)

    def move(self, table):
        return _body(self.send(table))

    def wait_for_turn(self, table_id):
        """The table, once it waits for this person or is finished."""

        def look():
            table = self.table(table_id)
            return table if is_owed(table) or table["status"] == "finished" else None

        return eventually(look, 60)

    def play_to_the_end(self, table_id):
        while is_owed(table := self.wait_for_turn(table_id)):
            self.move(table)
        return table


def is_owed(table):
    return bool(table["decision"] and table["decision"]["owed"])


def start_game(host, guest, **terms):
    """The id of a table that waits for both. A deal can leave one no opening choice, hence the loop."""
    while True:
        table_id = host.open_table(**terms)
        if is_owed(guest.join(table_id)) and is_owed(host.table(table_id)):
            return table_id


def _body(answer):
    assert answer.is_success, answer.text
    return answer.json()
