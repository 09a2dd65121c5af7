"""Which values count as secrets, and for how long."""

import pytest

from opencode_api._runtime import Masker, secrets_in

VALUE = "a-value-0451"


@pytest.mark.parametrize(
    "name",
    ["OPENAI_API_KEY", "apiKey", "PGPASSWORD", "GITHUB_TOKEN", "AWS_ACCESS_KEY_ID", "x-api-key"],
)
def test_a_name_says_that_its_value_is_secret(name):
    assert [*secrets_in({name: VALUE})] == [VALUE]


@pytest.mark.parametrize(
    ("name", "value", "secrets"),
    [
        *((name, VALUE, []) for name in ("KEYCLOAK_HOST", "KEYBOARD", "TOKENIZERS_PARALLELISM")),
        *((name, VALUE, []) for name in ("GIT_AUTHOR_NAME", "SSH_AUTH_SOCK", "AUTH_PROVIDER")),
        ("GOOGLE_APPLICATION_CREDENTIALS", "/etc/keys/service.json", []),
        ("AWS_SECRET_ACCESS_KEY", "/aB3/dE+fG/hI9", ["/aB3/dE+fG/hI9"]),
        ("NEXTAUTH_URL", "http://localhost:3000", []),
        ("SECRET_SERVICE", "https://vault.example/v1?page=12345678", []),
        ("DATABASE_URL", "postgres://ann:p%40ssword@db/app", ["p%40ssword", "p@ssword"]),
        ("HOOK", f"https://a.example/?token={VALUE}", [VALUE]),
    ],
)
def test_only_real_secrets_count(name, value, secrets):
    assert sorted(secrets_in({name: value})) == secrets


def test_a_held_secret_is_forgotten_with_its_last_holder():
    masker = Masker(["a-lasting-one"])
    first, second = masker.hold([VALUE, "a-lasting-one"]), masker.hold([VALUE])
    first()
    first()
    assert masker.text(VALUE) == "***"
    second()
    assert masker.text(f"{VALUE} a-lasting-one") == f"{VALUE} ***"
