#include <ctype.h>
#include <stdlib.h>

#include "base/lang.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/suite.h"

TEST(nothing_lacks_a_translation) {
    shell_output("cd \"$PROJECT\"; msgcmp assets/po/zh_CN.po build/made/stonegame.pot");
}

enum { MOST_ARGUMENTS = 9 };

/* The type of each printf argument, by its position. */
static void read_conversions(const char *format, char types[MOST_ARGUMENTS + 1]) {
    for (int next = 0; (format = strchr(format, '%')); format++) {
        if (*++format == '%')
            continue;
        const int place =
            isdigit((unsigned char)format[0]) && format[1] == '$' ? format[0] - '1' : next++;
        format += strspn(format, "0123456789$.");
        REQUIRE(*format && place >= 0 && place < MOST_ARGUMENTS, "a broken conversion");
        types[place] = *format;
    }
}

static void require_names_of(const char *source, const char *target) {
    for (const char *at = source; (at = strchr(at, '{')); at++)
        ASSERT_HAS(target, text_format("%.*s", (int)strcspn(at, "}") + 1, at).s);
}

TEST(placeholders_match_and_the_compiled_catalogue_is_whole) {
    int entries = 0;
    ck_assert(lang_set(LANGUAGE_CHINESE));
    for (const char *english = CATALOGUE_ZH; *english; entries++) {
        const char *chinese = english + strlen(english) + 1;
        char types[2][MOST_ARGUMENTS + 1] = {""};
        read_conversions(english, types[0]);
        read_conversions(chinese, types[1]);
        REQUIRE(memcmp(types[0], types[1], sizeof types[0]) == 0 && _(english) == chinese, "%s",
                english);
        require_names_of(english, chinese);
        require_names_of(chinese, english);
        english = chinese + strlen(chinese) + 1;
    }
    ck_assert_int_eq(
        entries + 1,
        strtol(shell_output(
                   "msgfmt -o - \"$PROJECT\"/assets/po/zh_CN.po | msgunfmt | grep -c '^msgid '"),
               NULL, 10));
}

TEST(lines_never_start_with_closing_punctuation) {
    for (int width = 14; width < 60; width++) {
        for (const char *at =
                 "先手取走左端（较小的一堆），分差为 3 - 8 = -5。后手呢？“区间 DP”会告诉你。";
             *at;) {
            const char *line = at;
            const Text text = text_format("%.*s", (int)utf8_wrap(line, width, &at), line);
            ck_assert_int_le(utf8_width(text.s), width);
            ASSERT_LACKS("），。？”", text_format("%.3s", line).s);
        }
    }
}

TEST(the_locale_an_option_or_the_menu_chooses) {
    ASSERT_HAS(shell_output("LANG=zh_CN.UTF-8 stonegame solve 3 9 1 2"), "先手");
    ASSERT_HAS(shell_output("LANGUAGE=fr:zh_CN stonegame --help"), "用法");
    ASSERT_HAS(shell_output("LANG=zh_CN.UTF-8 stonegame solve 1 --lang en"), "first player");
    ASSERT_HAS(shell_output("LC_ALL=zh_CN.GBK stonegame solve 1"), "first player");
    ASSERT_HAS(shell_run("LANG=C stonegame play --lang zh").err, "needs a UTF-8 locale");
    ASSERT_LACKS(shell_run("stonegame solve --file nowhere --lang zh").err, "No such");
    Pty *pty = pty_open(80, 24, "");
    pty_open_more(pty, "Settings");
    pty_press(pty, "jjjj" LEFT, "设置");
    pty_press(pty, "k" RIGHT, "对比");
    pty_quit(pty);
    ASSERT_HAS(shell_output("stonegame play"), "分差");
    ASSERT_HAS(shell_output("stonegame solve 1"), "first player");
}

TEST(the_c_locale_beats_the_language_list) {
    setenv("LANGUAGE", "zh_CN", 1);
    ASSERT_HAS(shell_output("LC_MESSAGES=C stonegame solve 1"), "first player");
    ASSERT_HAS(shell_output("LC_MESSAGES=POSIX stonegame solve 1"), "first player");
    ASSERT_HAS(shell_output("LANG=C LC_CTYPE=C.UTF-8 stonegame solve 1"), "first player");

    ASSERT_HAS(shell_output("LC_MESSAGES=C.UTF-8 stonegame solve 1"), "先手");
    ASSERT_HAS(shell_output("LC_ALL=C.UTF-8 LC_MESSAGES=C stonegame solve 1"), "先手");
    ASSERT_HAS(shell_output("LC_MESSAGES=C stonegame solve 1 --lang zh"), "先手");
}

/* 张三, 李四 and the full-width comma in GBK; then 小强, which is also well-formed UTF-8. */
#define GBK_ZHANG "\325\305\310\375"
#define GBK_LI "\300\356\313\304"
#define GBK_COMMA "\243\254"
#define GBK_QIANG "\320\241\307\277"

TEST_EACH(arguments_in_gbk_are_told_to_be_utf8, 3) {
    static const char *const locales[] = {"zh_CN.GBK", "C", "C.UTF-8"};
    static const char *const lines[] = {
        "stonegame hotseat --names " GBK_ZHANG "," GBK_LI,
        "stonegame hotseat --names " GBK_ZHANG ",Lee",
        "stonegame hotseat --names Alex" GBK_COMMA "Lee",
        "stonegame solve 5" GBK_COMMA "3" GBK_COMMA "4",
        "stonegame play '[5" GBK_COMMA " 3]'",
    };

    setenv("LC_ALL", locales[_i], 1);
    for (int k = 0; k < COUNT_OF(lines); k++)
        shell_refused(lines[k], 2, "Chinese needs UTF-8");
    shell_refused("stonegame hotseat --names Lee,Lee", 2, "must differ");
    shell_refused("stonegame solve 5 x", 2, "not a number");
}

TEST(a_gbk_locale_doubts_typed_names_but_not_files_or_labels) {
    shell_output("LC_ALL=C stonegame hotseat 1 2 --names 张三,李四 --record game");
    setenv("LC_ALL", "zh_CN.GBK", 1);
    shell_refused("stonegame hotseat --names " GBK_QIANG ",Lee", 2, "Chinese needs UTF-8");

    ASSERT_HAS(shell_output("stonegame resume game"), "张三");
    shell_output("stonegame solve " GBK_LI ": 5 3");
    shell_output("echo 5 3 >" GBK_LI "; stonegame solve --file " GBK_LI);

    shell_refused("echo 5" GBK_COMMA "3 | stonegame solve", 2, "not UTF-8");
    shell_refused("sed 's/张三/" GBK_ZHANG "/; s/李四/" GBK_LI "/' game >gbk; stonegame resume gbk",
                  2, "not UTF-8");
}

TEST(data_never_changes_with_the_language) {
    shell_output(
        "for lang in en zh; do rm -rf .local; (echo l | stonegame hotseat 1 5 2 --seed 1 --record "
        "$lang --lang "
        "$lang >/dev/null;"
        "grep -v started $lang; stonegame review $lang --json --lang $lang; stonegame stats --json "
        "--lang $lang;"
        "stonegame table 1 2 --format csv --lang $lang; stonegame solve 2 2 --json --lang $lang;"
        "stonegame solve 2 2 --print winner --lang $lang) >$lang.out; done; grep draw zh.out && "
        "cmp en.out zh.out");
}

/* Each character of a tour is a key, and each screen on the way must be whole. */
TEST_EACH(no_screen_is_clipped_in_either_language, 8) {
    static const char *const tours[][2] = {
        {"", "jjjjjjjjjjjjjjjjjjjj?"},
        {"play --seed 1 --delay 0 --warn", "hhl?\rl\rtltl?\rv]]xl"},
        {"hotseat --seed 1 --keys separate", "khhhllllllh\rllllllv]"},
        {"demo --seed 1", "]11]2]\t+-?\re,,\r"},
        {"puzzle --seed 1 --delay 0", "l\rlll\r1m"},
        {"learn", "jjjjjjjjjj"},
        {"learn two-ply", "xl\r"},
        {"play 1 5 2 --seat choose --delay 0", "1ll"},
    };
    for (int run = 0; run < 4; run++) {
        shell_output("rm -rf .local");
        Pty *pty = pty_open(run % 2 ? 60 : 80, run % 2 ? 18 : 24,
                            text_format("%s --lang %s", tours[_i][0], run < 2 ? "en" : "zh").s);
        for (const char *key = tours[_i][1]; *key; key++) {
            ASSERT_LACKS(pty_screen(pty), "…");
            pty_send(pty, (char[]){*key, 0});
        }
        ASSERT_LACKS(pty_screen(pty), "…");
        pty_free(pty);
    }
}

TEST(text_is_cut_only_between_characters) {
    Text text = text_of("ab");
    for (int k = 0; k < TEXT_SIZE; k++)
        text_append(&text, "石");
    ck_assert_uint_eq(strlen(text.s) % 3, 2);
    text = text_format("%s%s", "a", text.s);
    ck_assert_uint_eq(strlen(text.s) % 3, 0);
    ck_assert_str_eq(text_clean("\xED\xA0\x80\xE7"
                                "x")
                         .s,
                     "????x");
}
