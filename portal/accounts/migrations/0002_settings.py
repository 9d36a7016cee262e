from django.apps.registry import Apps
from django.db import migrations, models

from portal.accounts import names


def fill_skeletons(apps: Apps, schema_editor: object) -> None:
    users = apps.get_model("accounts", "User").objects
    for pk, name in users.values_list("pk", "username"):
        users.filter(pk=pk).update(skeleton=names.skeleton(name))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField("user", "skeleton", models.CharField(max_length=80, default=""), False),
        migrations.RunPython(fill_skeletons),
        migrations.AddField("apitoken", "name", models.CharField(max_length=40, default="Token 1"), False),
    ]
