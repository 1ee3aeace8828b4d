/* Worksheets: their rows, their keys, and rosters as people save them. */
#include <stdlib.h>

#include "learn/roster.h"

#include "support/oracle.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(each_sheet_has_its_own_row_and_the_right_answers) {
    Text rows = {"|"};
    int count = 0;
    for (const char *line = shell_output("stonegame worksheet --count 30 --seed 7 --json"); *line;
         line += strcspn(line, "\n") + 1, count++) {
        int64_t piles[6];
        char *at = strchr(line, '[');
        for (int k = 0; k < COUNT_OF(piles); k++)
            piles[k] = strtoll(at + 1, &at, 10);

        const Row row = {piles, COUNT_OF(piles)};
        const int64_t first = oracle_total(&row, row_span(&row));
        const Text answers = text_format("],\"margin\":%s,\"first\":%s,\"second\":%s}\n",
                                         NUM(oracle_margin(&row, row_span(&row))), NUM(first),
                                         NUM(row_sum(&row) - first));
        ck_assert(strncmp(at, answers.s, strlen(answers.s)) == 0);
        ASSERT_LACKS(rows.s, text_format("|%s|", SPELL(&row)).s);
        text_append(&rows, "%s|", SPELL(&row));
    }
    ck_assert_int_eq(count, 30);
    ck_assert_str_eq(shell_output("for seed in 7 8; do stonegame worksheet --count 30 --seed $seed "
                                  "--json; done | cut -d[ -f2 | sort | uniq -d"),
                     "");
}

TEST(the_seed_that_is_printed_gives_the_key) {
    shell_output("stonegame worksheet --count 3 --view pairs >sheets 2>told;"
                 "stonegame worksheet --count 3 --view pairs --key --seed $(tr -cd 0-9 <told) >key;"
                 "grep p.j. sheets | tr -s ' ' >a; grep p.j. key | tr -s ' ' | cmp - a");
    ASSERT_HAS(shell_output("cat sheets"), "P[i][i] = (p[i], 0)");
    ASSERT_LACKS(shell_output("cat sheets"), "Answer");
    ASSERT_HAS(shell_output("cat key"), "Answer: first ");
    ASSERT_HAS(shell_output("stonegame worksheet --count 1 --seed 1 --json"), "[19,11,16,6,9,20]");
}

TEST(too_few_rows_are_told_and_just_enough_are_found) {
    ck_assert_str_eq(shell_output("stonegame worksheet --count 27 --piles 3 --range 1..3 --json | "
                                  "cut -d[ -f2 | sort -u | wc -l"),
                     "27\n");
    shell_refused("stonegame worksheet --count 28 --piles 3 --range 1..3", 2, "27 were found");
    shell_refused("stonegame worksheet --count 1 --piles 17 --level random", 2, "16 piles");
    shell_refused("stonegame worksheet", 2, "--count N or --roster FILE");
    shell_refused("stonegame worksheet --roster absent", 1, "Cannot read absent");
}

TEST(a_roster_is_read_however_it_was_saved) {
    static const char *const cases[][2] = {
        {"Ann\nBo\n", "Ann|Bo|"},
        {"\xEF\xBB\xBFName\r\n Ann \r\n\r\n小明\r\n", "Ann|小明|"},
        {"Ann\rBo", "Ann|Bo|"},
        {"\"Smith, Ann\",\n\"Bo \"\"B\"\" Li\",\n,\n", "Smith, Ann|Bo \"B\" Li|"},
        {"Smith, Ann\n\"Bo\" Li\n", "Smith, Ann|\"Bo\" Li|"},
        {"ID,Student Name,Email\n1,Ann,a@b\n2,\"Li, Bo\",b@c\n", "Ann|Li, Bo|"},
        {"sep=;\nLast name;First name\nSmith;Ann\n", "Ann Smith|"},
        {"学号\t姓名\n1\t小明\n", "小明|"},
        {"Ann\tSmith\nAnn\tSmith\n", "Ann Smith|Ann Smith|"},
        {"CS101 Fall roster,,\n,,\nID,Name,Email\n1,Ann,a@b\n", "Ann|"},
        {"Timestamp,Email Address,What is your name?\nnoon,a@b,Ann\n", "Ann|"},
        {"Student,ID\n    Points Possible,\nAnn,7\nBo,8\nAnn,9\n", "Ann (7)|Bo|Ann (9)|"},
        {"A\033[2Jn\n", "A?[2Jn|"},
        {"```text\nAnn\nBo\n```\n", "Ann|Bo|"},
        {"Name\nLi, Bo\nKing, Al, Jr.\n", "Li, Bo|King, Al, Jr.|"},
        {"King, Al, Jr.\n", "King, Al, Jr.|"},
        {"Maths; autumn\nName,Email,Test; resit\nAnn,a@b,1\nBo,,2\n", "Ann|Bo|"},
        {"Students\nID;Name\n1;Li, Bo\n2;Ng, Al\n", "Li, Bo|Ng, Al|"},
        {"Last Name,First Name,Essay\nDate,,1 May\nPoints,,20\nLi,Bo,9\n", "Bo Li|"},
    };
    for (int k = 0; k < COUNT_OF(cases); k++) {
        Roster roster;
        Text names = {""};
        ck_assert(
            roster_read(&roster, cases[k][0], strlen(cases[k][0]), (RosterOptions){0}, &names));
        for (int n = 0; n < roster.count; n++)
            text_append(&names, "%s|", roster.students[n].label.s);
        ck_assert_str_eq(names.s, cases[k][1]);
        roster_free(&roster);
    }

    ASSERT_HAS(shell_output(
                   "printf '𠮷田\\r\\n' | iconv -t UTF-16 | stonegame worksheet --roster - --json"),
               "\"name\":\"𠮷田\"");
    shell_refused("printf 'Ren\\351\\n' | stonegame worksheet --roster -", 2, "CSV UTF-8");
    shell_refused("echo Name | stonegame worksheet --roster -", 2, "no name");
}

/* Returns what was said on standard error. */
static const char *read_roster(const char *text, const char *options, int status) {
    const Outcome outcome =
        shell_run(text_format("printf '%s' | stonegame worksheet --roster - %s", text, options).s);
    ck_assert_int_eq(outcome.status, status);
    return outcome.err;
}

TEST(a_roster_says_what_was_read_and_left_out) {
    const char *said =
        read_roster("Class 9\\nlogin,name\\nann,Ann\\nbo,\\n\\ncy,Cy\\ndi,\\n", "", 0);
    ASSERT_HAS(said,
               "Names read: 2, from column 2 \"name\". The first is \"Ann\", and the last \"Cy\".");
    ASSERT_HAS(said, "part of the heading: 1.");
    ASSERT_HAS(said,
               "no name (2): 4, 7. If the names are in another column, choose it with --column.");

    ASSERT_HAS(read_roster("Name;Vorname\\nLi;Bo\\nLi;Al\\n", "", 0),
               "More than one student is called \"Li\"");
    ASSERT_HAS(read_roster("Nom;Prénom\\nLi;Bo\\n", "", 0), "two columns with no known heading");
    ASSERT_HAS(read_roster("ID,Name,ID,Name\\n1,Ann,2,Bo\\n", "", 0), "--column 4.");
    ASSERT_HAS(read_roster("Name,ID\\nAnn,1\\nName,ID\\nBo,2\\n", "", 0),
               "part of the heading: 3.");
    ASSERT_LACKS(read_roster("Li, Bo\\nNg, Al\\n", "", 0), "--column");
}

TEST(a_table_that_is_not_understood_needs_its_columns_named) {
    const char *table = "Classe 2\\nNom;Prénom;ID\\nLi;Bo;1\\nLi;Bo;2\\nNg;Al;3\\n";
    ASSERT_HAS(read_roster(table, "", 2), "The columns are 1 \"Nom\", 2 \"Prénom\", 3 \"ID\".");
    ASSERT_HAS(read_roster(table, "--column PRÉNOM,1", 0),
               "3, from column 2 \"Prénom\", 1 \"Nom\". The first is \"Bo Li\"");
    ASSERT_LACKS(read_roster(table, "--column prénom,nom", 0), "More than one");
    ASSERT_HAS(read_roster(table, "--column Élève", 2), "no column \"Élève\"");
    ASSERT_HAS(read_roster(table, "--column 4", 2), "no column \"4\"");
    ASSERT_HAS(read_roster("7,Ann,a@b\\n8,Bo,b@c\\n", "--column 2", 0),
               "2, from column 2. The first is \"Ann\"");
    shell_refused("stonegame worksheet --column 2", 2, "--roster");
}

TEST(a_roster_is_read_in_the_encoding_that_is_named) {
    ASSERT_HAS(read_roster("Ren\\351\\n", "--encoding windows-1252", 0), "\"René\"");
    ASSERT_HAS(read_roster("\\315\\365\\n", "--encoding gbk", 0), "\"王\"");
    ASSERT_HAS(read_roster("Ren\\351\\n", "--encoding gbk", 2), "not text in gbk");
    ASSERT_HAS(read_roster("Ann\\n", "--encoding elvish", 2), "\"elvish\" is not a known");
}

TEST(names_stay_text) {
    shell_output("echo '<b>*A*&%s [x](y) \"\\' >names");
    const char *html = shell_output("stonegame worksheet --roster names --format html");
    ASSERT_HAS(html, "Name: &#60;b&#62;*A*&#38;%s");
    ASSERT_LACKS(html, "http");
    ASSERT_HAS(shell_output("stonegame worksheet --roster names --format markdown"),
               "Name: \\<b\\>\\*A\\*\\&%s \\[x\\](y)");
    ASSERT_HAS(shell_output("stonegame worksheet --roster names --json"), "(y) \\\"\\\\\",");
}

TEST(an_abbreviation_outlives_later_options) {
    ASSERT_HAS(
        shell_output("echo l | stonegame hotseat 2 9 --key separate --record r >told; cat r"),
        "keys: separate");
    ASSERT_HAS(shell_output("stonegame solve 2 9 --j --ru 486"), "\"margin\":7");
}

TEST(the_key_opens_with_a_line_for_each_student) {
    ASSERT_HAS(shell_output("stonegame worksheet --count 40 --seed 1 --key | head -n 4"),
               "\n1      19 11 16 6 9 20 ");
    ck_assert_str_eq(
        shell_output("echo =Ann | stonegame worksheet --roster - --seed 1 --key --format csv"),
        "name,piles,margin,first,second,moves\n'=Ann,19 11 16 6 9 20,9,45,36,RLRLLL\n");
    ASSERT_HAS(shell_output("echo '<b>|' | stonegame worksheet --roster - --key --format markdown"),
               "| 1 \\<b\\>\\| |");
    ASSERT_HAS(shell_output("echo '<b>' | stonegame worksheet --roster - --key --format html"),
               "<td>1 &#60;b&#62;</td>");
    shell_refused("stonegame worksheet --count 2 --format csv", 2, "add --key");
}

TEST(by_name_a_late_student_changes_nobodys_row) {
    shell_output("key() { printf '%s\\n' \"$@\" | stonegame worksheet --roster - --seed 7 "
                 "--by-name --key --format csv | sort; };"
                 "key Ann Bo Cy >before; key Cy Abe Ann Bo | grep -v ^Abe | cmp - before;"
                 "test $(cut -d, -f2 before | sort -u | wc -l) = 4");
    ASSERT_HAS(shell_output("echo Ann | stonegame worksheet --roster - --seed 7 --by-name --json"),
               "[10,13,12,2,19,12]");
    ASSERT_HAS(shell_run("printf 'Bo\\nBo\\n' | stonegame worksheet --roster - --by-name").err,
               "Bo has the same row");
    shell_refused("stonegame worksheet --count 2 --by-name", 2, "add --roster");
}

TEST(a_table_goes_into_slides_and_notes) {
    ck_assert_str_eq(shell_output("stonegame table 3 9 --format latex"),
                     "\\begin{tabular}{r|*{2}{r}}\n$p$ & $3$ & $9$ \\\\\n & $j=0$ & $j=1$ \\\\ "
                     "\\hline\n$i=0$ & $3$ & $6$ \\\\\n$i=1$ & & $9$ \\\\\n\\end{tabular}\n");
    ASSERT_LACKS(shell_output("stonegame table 3 9 --format latex --blank"), "$6$");
    ASSERT_HAS(shell_output("stonegame table 3 9 --format html --view pairs"),
               "<td class=\"cell\">(9,3)</td>");
}
