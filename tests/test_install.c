/* What the Makefile's scripts do: installing, naming packages, and compiling the catalogue. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "support/shell.h"
#include "support/suite.h"

/* Runs make in a stand-in for the project, where a stray folder can do no harm. */
static Outcome make(const char *arguments) {
    shell_output("mkdir -p tree/build; cd tree; ln -sf \"$PROJECT\"/src \"$PROJECT\"/assets .;"
                 "echo >build/stonegame");
    return shell_run(text_format("env -i PATH=\"$PATH\" HOME=\"$HOME\" make -s -C tree "
                                 "-f \"$PROJECT\"/Makefile -o build/stonegame %s",
                                 arguments)
                         .s);
}

TEST_EACH(install_and_uninstall_find_the_home_folder, 6) {
    /* The quotes keep each ~ from the shell, as zsh does unasked. */
    static const char *const places[][2] = {
        {"'PREFIX=~/.local'", ".local"},          {"'DESTDIR=~/stage' prefix=/opt", "stage/opt"},
        {"'DESTDIR=~/stage'", "stage/usr/local"}, {"'PREFIX=~'", "."},
        {"'PREFIX=~/my games/~'", "my games/~"},  {"DESTDIR=../stage PREFIX=/usr", "stage/usr"},
    };

    ck_assert_int_eq(make(text_format("install %s", places[_i][0]).s).status, 0);
    shell_output(text_format("cd './%s' && test -x bin/stonegame && "
                             "test -f share/man/man6/stonegame.6",
                             places[_i][1])
                     .s);
    ck_assert_str_eq(shell_output("ls tree"), "assets\nbuild\nsrc\n");

    ck_assert_int_eq(make(text_format("uninstall %s", places[_i][0]).s).status, 0);
    ck_assert_str_eq(shell_output("find . -type f"), "./tree/build/stonegame\n");
}

TEST(install_refuses_the_home_of_nobody_known) {
    ASSERT_HAS(make("install 'PREFIX=~no-such-user/x'").err, "no home folder for ~no-such-user");
    ck_assert_str_eq(shell_output("ls tree"), "assets\nbuild\nsrc\n");
}

TEST(check_runs_the_tests) {
    ASSERT_HAS(make("-n check MAKE=true").out, "build/check/run-tests\n");
}

/* The packages that the tests lack on a system with only `manager`, and a compiler that fails. */
static const char *packages_for(const char *manager) {
    return shell_run(text_format("rm -rf bin; mkdir bin; echo >bin/%s; chmod +x bin/*;"
                                 "CC=false PKG_CONFIG=false PATH=$PWD/bin /bin/sh "
                                 "\"$PROJECT\"/src/scripts/deps.sh check build test",
                                 manager)
                         .s)
        .err;
}

TEST(fedora_alone_needs_packages_for_the_sanitizers) {
    ASSERT_HAS(packages_for("dnf"), " pkgconf-pkg-config ");
    ASSERT_HAS(packages_for("dnf"), " libasan libubsan ");
    ASSERT_LACKS(packages_for("apt-get"), "san");
    ASSERT_LACKS(packages_for("apt-get"), "zsh");
}

#define HEADER(charset)                                                                            \
    "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=" charset "\\n\"\n"                    \
    "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n"
#define UTF8 HEADER("UTF-8")
#define PLAIN "msgid \"a\"\nmsgstr \"甲\"\n"

/* A PO file, and the lines of C that it must give. */
typedef struct {
    const char *po, *compiled;
    bool needs_gettext;
} Catalogue;

#define ONLY_PLAIN "\"a\\0\" \"甲\\0\"\n"

static const Catalogue CATALOGUES[] = {
    {UTF8 PLAIN "msgid \"b\"\nmsgstr \"乙\"\n", ONLY_PLAIN "\"b\\0\" \"乙\\0\"\n", false},
    {PLAIN, ONLY_PLAIN, false},
    {UTF8 PLAIN "#, fuzzy, c-format\nmsgid \"b\"\nmsgstr \"乙\"\n", ONLY_PLAIN, false},
    {UTF8 "#, fuzzy\n#~ msgid \"b\"\n#~ msgstr \"乙\"\n" PLAIN, ONLY_PLAIN, false},
    {UTF8 PLAIN "msgid \"b\"\nmsgstr \"\"\n", ONLY_PLAIN, false},
    {UTF8 PLAIN "msgctxt \"menu\"\nmsgid \"a\"\nmsgstr \"乙\"\n", ONLY_PLAIN, false},
    {UTF8 "msgid \"a\"\nmsgid_plural \"\"\n\"as\"\nmsgstr[0] \"\"\n\"甲\"\nmsgstr[1] \"乙\"\n",
     ONLY_PLAIN, false},
    {UTF8 "msgid \"\"\r\n\"a\"\r\n\r\nmsgstr \"甲\"\r\n", ONLY_PLAIN, false},
    {UTF8 "msgid \"a\"\nmsgstr \"\\\"?\?!\"\n", "\"a\\0\" \"\\\"\\077\\077!\\0\"\n", false},
    {UTF8 "  msgid\t\"\" \"a\"  msgstr\n    \"甲\" # a remark\n", ONLY_PLAIN, true},
    {UTF8 "msgid \"\\x61\"\nmsgstr \"\\347\\224\\262\"\n", ONLY_PLAIN, true},
    {"  " PLAIN, ONLY_PLAIN, true},
    {HEADER("CHARSET") "  " PLAIN, ONLY_PLAIN, true},
    {HEADER("GBK") "msgid \"a\"\nmsgstr \"\274\327\"\n", ONLY_PLAIN, true},
    /* The second byte of this character is a backslash. */
    {HEADER("BIG5") "msgid \"a\"\nmsgstr \"\245\\\"\n", "\"a\\0\" \"功\\0\"\n", true},
};

#define COMPILE "/bin/sh \"$PROJECT\"/src/scripts/catalogue.sh test.po >test.c"
#define ENTRIES " && sed -n 's/^ *\\(\"..*\"\\)$/\\1/p' test.c"

TEST_EACH(the_catalogue_is_read_as_msgfmt_reads_it_or_refused, COUNT_OF(CATALOGUES)) {
    const Catalogue *catalogue = &CATALOGUES[_i];
    FILE *file = fopen("test.po", "w");
    REQUIRE(file && fputs(catalogue->po, file) >= 0 && fclose(file) == 0, "cannot write");

    shell_output("msgfmt test.po");
    ck_assert_str_eq(shell_output(COMPILE ENTRIES), catalogue->compiled);

    shell_output("mkdir bin; ln -s \"$(command -v awk)\" \"$(command -v cat)\" bin");
    if (catalogue->needs_gettext)
        shell_refused("PATH=$PWD/bin " COMPILE, 1, "With gettext installed");
    else
        ck_assert_str_eq(shell_output("PATH=$PWD/bin " COMPILE ENTRIES), catalogue->compiled);
}

TEST(our_catalogue_builds_the_same_without_gettext) {
    shell_output("cp \"$PROJECT\"/assets/po/zh_CN.po test.po;"
                 "mkdir bin; ln -s \"$(command -v awk)\" \"$(command -v cat)\" bin;"
                 "PATH=$PWD/bin " COMPILE " && cmp test.c \"$PROJECT\"/build/made/catalogue.c");
}

TEST(a_broken_catalogue_stops_the_build) {
    shell_refused("echo 'msgid \"a' >test.po; " COMPILE, 1, "test.po:");
}
