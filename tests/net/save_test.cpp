#include <sys/resource.h>

#include <csignal>
#include <fstream>

#include "engine/games.hpp"
#include "net/save/archive.hpp"
#include "net/save/line_file.hpp"
#include "net/save/saved_game.hpp"
#include "net/save/ticket.hpp"
#include "tests/catch.hpp"
#include "tests/net/player.hpp"
#include "tests/scratch_folder.hpp"

using namespace hanpan;
using namespace hanpan::net;
using namespace hanpan::net::test;
using enum BadSave::Reason;
namespace fs = std::filesystem;

namespace {

/// A host and a guest who each save in a home of their own.
struct Friends {
    ScratchFolder hosts_home;
    ScratchFolder guests_home;
    Player host;
    Player guest;

    explicit Friends(std::string_view game = "football")
        : host(plan(game)), guest(Visit{.where = host.address(), .name = "../{0}", .archive = guests_home.path}) {
        guest.next<Roster>();
        start(host, {&guest});
    }

    TablePlan plan(std::string_view game) const {
        TablePlan plan = plan_for(std::string(game), "ho");
        plan.archive = hosts_home.path;
        return plan;
    }

    void move() {
        const std::int64_t version = host.snapshot.version;
        (guest.snapshot.offers.empty() ? host : guest).act();
        for (Player* player : {&host, &guest}) player->until([&] { return player->snapshot.version > version; });
    }

    static fs::path file_in(const ScratchFolder& home) { return Archive(home.path).games().at(0).file; }
};

std::string text_after(int moves) {
    Friends friends;
    for (int i = 0; i < moves; ++i) friends.move();
    return contents_of(Friends::file_in(friends.hosts_home));
}

BadSave refusal_of(std::string text) {
    try {
        const SavedGame game(std::move(text));
    } catch (const BadSave& refusal) {
        return refusal;
    }
    throw std::logic_error("the file was not refused");
}

std::string replaced(std::string text, std::string_view what, std::string_view with) {
    return text.replace(text.rfind(what), what.size(), with);
}

}  // namespace

TEST_CASE("a move is in everyone's file by the time that they see it, as a spectator was told it") {
    for (const Rules* rules : all_games()) {
        if (rules->is_real_time()) continue;
        Friends friends(rules->info().id);
        Player spectator(friends.host, "Sam", true);
        for (int moves = 1; moves <= 12; ++moves) {
            friends.move();
            spectator.until([&] { return spectator.snapshot.version == moves; });
            for (const ScratchFolder* home : {&friends.hosts_home, &friends.guests_home}) {
                const SavedGame saved = SavedGame::open(Friends::file_in(*home));
                REQUIRE(saved.states() == moves + 1U);
                REQUIRE(saved.last_snapshot().view == spectator.snapshot.view);
                REQUIRE(saved.last_snapshot().events == spectator.snapshot.events);
            }
        }
    }
}

TEST_CASE("a token is kept apart from the game, for its owner's eyes, until the result") {
    Friends friends;
    const fs::path ticket = Archive(friends.guests_home.path).tickets().at(0).file;
    CHECK(fs::status(ticket).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(contents_of(ticket).find(friends.guest.welcome.token) != std::string::npos);
    CHECK(contents_of(Friends::file_in(friends.guests_home)).find(friends.guest.welcome.token) == std::string::npos);
    CHECK_FALSE(read_ticket(ticket));

    play_out({&friends.host, &friends.guest});
    CHECK_FALSE(fs::exists(ticket));
}

TEST_CASE("each match has a file, whose two ends are enough for a summary") {
    Friends friends;
    play_out({&friends.host, &friends.guest});
    const Summary summary = Summary::of(Friends::file_in(friends.guests_home));
    CHECK(summary.heading.room == friends.host.welcome.room);
    CHECK(summary.roster.seats.at(1).name == "../{0}");
    CHECK(summary.last.version == friends.host.snapshot.version);
    CHECK(summary.last.outcome == friends.host.snapshot.outcome);

    for (Player* player : {&friends.host, &friends.guest}) (*player)->ready();
    friends.guest.until([&] { return friends.guest.snapshot.version == 0; });
    CHECK(Archive(friends.guests_home.path).games().size() == 2);
}

TEST_CASE("a game that began before a crowd has a summary too, however long its roster is") {
    std::string name;
    for (int letter = 0; letter < 20; ++letter) name += "🎲";
    std::string crowd = R"("spectators":["Sam")";
    for (int spectator = 0; spectator < 400; ++spectator) crowd += ",\"" + name + '"';
    const ScratchFolder home;
    const fs::path file = home.path / "crowded";
    std::ofstream(file, std::ios::binary) << replaced(text_after(4), R"("spectators":[)", crowd);
    CHECK(Summary::of(file).last.version == 4);
}

TEST_CASE("a file that is cut off anywhere keeps every whole move") {
    const std::string text = text_after(4);
    const std::size_t first_state_ends = text.find('\n', text.find(R"("t":"state")"));
    std::size_t states = 0;
    for (std::size_t length = first_state_ends; length < text.size(); ++length) {
        if (text[length] == '\n') ++states;
        REQUIRE(SavedGame(text.substr(0, length)).states() == states);
    }
    CHECK(states == 5);
}

TEST_CASE("a file's ends hold the same last state and roster as the whole, wherever it is cut off") {
    Friends friends;
    for (int moves = 0; moves < 6; ++moves) {
        friends.move();
        if (moves != 1) continue;
        const Player spectator(friends.host, "Sam", true);
        friends.host.until([&] { return !friends.host.roster.spectators.empty(); });
    }
    const std::string text = contents_of(Friends::file_in(friends.hosts_home));
    const ScratchFolder home;
    const fs::path cut = home.path / "cut";
    for (std::size_t length = text.find('\n', text.find(R"("t":"state")")); length <= text.size(); length += 13) {
        std::ofstream(cut, std::ios::binary) << text.substr(0, length);
        const SavedGame whole = SavedGame::open(cut);
        const SavedGame ends = SavedGame::open_ends(cut);
        REQUIRE(ends.states() <= 3);
        REQUIRE(ends.state(ends.states() - 1).message == whole.state(whole.states() - 1).message);
        REQUIRE(ends.last_roster().message == whole.last_roster().message);
        REQUIRE(ends.roster(0).message == whole.roster(0).message);
    }
}

TEST_CASE("a file that has been through a Windows editor opens as it was") {
    const std::string text = text_after(4);
    std::string edited = "\xEF\xBB\xBF";
    for (const char byte : text) edited += byte == '\n' ? "\r\n" : std::string(1, byte);
    CHECK(SavedGame(edited + "\r\n").last_snapshot().view == SavedGame(text).last_snapshot().view);
}

TEST_CASE("a damaged, newer or foreign file is refused with the reason") {
    const std::string text = text_after(2);
    CHECK(refusal_of(replaced(text, R"("format":1)", R"("format":2)")).reason == newer);
    CHECK(refusal_of(replaced(text, R"("format":1,"game":"football")", R"("format":1,"game":"chess")")).reason ==
          newer);
    CHECK(refusal_of("a shopping list\n").reason == not_a_save);
    CHECK(refusal_of(replaced(text, R"("keeper":")", R"("keeper":"../)")).reason == not_a_save);
    CHECK(refusal_of(text.substr(0, text.find('\n') + 1)).reason == no_moves);
    CHECK(refusal_of(replaced(text, R"("t":"state")", R"("t":"stale")")).line == 5);
    CHECK(refusal_of(replaced(text, R"("ball":)", R"("ball":99)")).line == 5);
    CHECK(refusal_of(replaced(text, R"("version":1,)", "\x01")).line == 4);
    CHECK(refusal_of(replaced(text, R"("outcome":null)", R"("outcome":{"winners":[7]})")).reason == damaged);
}

TEST_CASE("a file is continued after its last whole line, by one program at a time") {
    const ScratchFolder home;
    const fs::path path = home.path / "lines";
    std::ofstream(path) << "whole\n" << std::string(10'000, 'x');
    std::optional<LineFile> file = LineFile::open(path);
    REQUIRE(file);
    CHECK(file->append("next\n"));
    CHECK(contents_of(path) == "whole\nnext\n");
    CHECK(LineFile::is_held(path));
    CHECK_FALSE(LineFile::open(path));
    file.reset();
    CHECK_FALSE(LineFile::is_held(path));
}

TEST_CASE("a full disk is reported once, play goes on, and saving resumes when there is room") {
    Friends friends;
    const fs::path file = Friends::file_in(friends.hosts_home);
    {
        // A limit on the size of files cuts a write short just as a full disk does.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{fs::file_size(file) + 10, before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        for (int i = 0; i < 5; ++i) friends.move();
        setrlimit(RLIMIT_FSIZE, &before);
    }
    friends.move();
    CHECK(friends.host.unsaved == 1);
    CHECK(friends.guest.unsaved == 1);
    CHECK(SavedGame::open(file).last_snapshot().version == 6);
}
