import re


def stamp_seen_by(person, table):
    return re.search(r'name="stamp" value="([^"]*)"', person.page(table, "chat/", htmx=True).text)[1]
