#include "tests/app/desk/desk.hpp"

#include <fmt/format.h>

#include <SFML/Graphics.hpp>
#include <algorithm>
#include <cstdlib>
#include <thread>

#include "app/screens/welcome_screen.hpp"
#include "app/text/unicode.hpp"

namespace hanpan::screens {

using namespace ui;
using namespace std::chrono_literals;

Desk::Desk(Choices choices) : app_(Settings(home_.path, std::move(choices)), {.port = 0}, [] {}) {
    app_.archive = home_.path;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        setenv(folder, home_.path.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    }
    app_.go(welcome_screen(app_));
}

std::string Desk::say(std::string_view key, std::initializer_list<text::Blank> blanks) const {
    return text::Catalogue::of(app_.settings.language())(key, blanks);
}

void Desk::go(std::unique_ptr<Screen> screen) {
    app_.go(std::move(screen));
    take({});
}

void Desk::take(Event event) {
    pass(usual, std::move(event));
    do pass(usual);
    while (app_.is_changing());
    if (ui_.entrance() < 1) pass_time(1);
}

void Desk::type(std::string_view utf8) {
    take(Typed{text::decode(utf8), true});
}

void Desk::point_at(Vec2 place) {
    devices_.pointer = place;
}

void Desk::click(std::string_view words) {
    wait_for(words);
    point_at(find(words).value_or(Vec2{}));
    take(Click{devices_.pointer});
    point_at(Devices{}.pointer);
}

void Desk::wait_for(std::string_view words) {
    try {
        wait_until([&] { return shows(words); });
    } catch (const std::runtime_error& stuck) {
        throw std::runtime_error(fmt::format("no \"{}\": {}", words, stuck.what()));
    }
}

void Desk::wait_until(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            std::string said;
            for (const WrittenLine& line : lines_) said += " | " + text::encode(line.letters);
            throw std::runtime_error("the screen still says" + said);
        }
        std::this_thread::sleep_for(5ms);
        pass_time(0.1);
    }
}

bool Desk::shows(std::string_view words) {
    return find(words).has_value();
}

void Desk::pass_time(double seconds) {
    now_ += seconds;
    pass(usual);
}

void Desk::settle() {
    for (int step = 0; step < 60 && ui_.next_wake(); ++step) {
        pass_time(ui_.standing_toast().empty() ? 0.1 : 2);
        if (ui_.standing_toast().empty() && ui_.next_wake() > now_) break;
    }
}

void Desk::proofread(std::string_view screen, Moment moment) {
    const text::Language spoken = app_.settings.language();
    for (const text::Language language :
         {spoken == text::Language::en ? text::Language::ko : text::Language::en, spoken}) {
        app_.settings.choose(&Choices::language, std::string(name_of(language)));
        for (const Vec2 pixels : extremes) note_faults(screen, pixels, moment);
    }
    pass(usual);
}

void Desk::proofread_tips(std::string_view screen, Vec2 spacing) {
    std::set<std::u32string> read_before;
    const int columns = static_cast<int>(usual.x / spacing.x);
    for (int spot = 0; spot < columns * static_cast<int>(usual.y / spacing.y); ++spot) {
        const auto [row, column] = std::div(spot, columns);
        point_at({(column + 0.5F) * spacing.x, (row + 0.5F) * spacing.y});
        note_lines(usual);
        bool is_news = false;
        for (const WrittenLine& line : lines_) is_news |= read_before.insert(line.letters).second;
        if (is_news) proofread(screen, Moment::under_a_note);
    }
    point_at(Devices{}.pointer);
}

void Desk::photograph(const std::filesystem::path& png, Vec2 pixels) {
    textures_.drop_layers();  // They may be in the other language.
    pass(pixels);
    sf::RenderTexture film;
    if (film.create(static_cast<unsigned>(pixels.x), static_cast<unsigned>(pixels.y))) {
        film.clear({theme::night.r, theme::night.g, theme::night.b});
        render(canvas_.list(), film);
        film.display();
        if (film.getTexture().copyToImage().saveToFile(png.string())) return;
    }
    throw std::runtime_error("cannot make " + png.string());
}

void Desk::pass(Vec2 pixels, Event event) {
    const Vec2 least = app_.least_size();
    const float scale = std::min(pixels.x / least.x, pixels.y / least.y);
    canvas_.begin(pixels, scale);
    app_.pass(ui_, pixels / scale, now_, std::move(event));
    for (const Cue cue : ui_.take_cues()) sounds_.insert(cue.sound);
}

void Desk::note_lines(Vec2 pixels) {
    lines_.clear();
    const auto proof = canvas_.proofread(lines_);
    pass(pixels);
}

Proofreader Desk::read(Vec2 pixels) {
    note_lines(pixels);
    return {canvas_, lines_, textures_};
}

std::optional<Vec2> Desk::find(std::string_view words) {
    const std::u32string wanted = text::decode(words);
    const Proofreader proof = read(usual);
    const auto found = std::find_if(proof.visible().rbegin(), proof.visible().rend(),
                                    [&](const WrittenLine* line) { return line->letters.starts_with(wanted); });
    if (found == proof.visible().rend()) return std::nullopt;
    return (*found)->place({0.5F, 0.5F}) / canvas_.pixels_per_unit();
}

void Desk::note_faults(std::string_view screen, Vec2 pixels, Moment moment) {
    if (moment != Moment::moving) {
        // Some things glide to their places in a window of a new shape.
        pass(pixels);
        now_ += 0.3;
    }
    const Proofreader proof = read(pixels);
    const std::size_t faults_before = faults_.size();
    const auto note = [&](const std::vector<std::string>& faults) {
        for (const std::string& fault : faults) {
            if (faults_met_.insert(fault).second)
                faults_.insert(fmt::format("{} at {}×{}: {}", screen, pixels.x, pixels.y, fault));
        }
    };
    if (proof.visible().empty()) note({"nothing is written"});
    note(proof.misprints());
    if (moment != Moment::moving) {
        note(proof.clippings());
        note(proof.collisions());
    }
    if (moment == Moment::still) note(proof.half_covered());
    const auto save_in = [&](const char* variable) {
        const char* folder = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
        if (folder == nullptr) return;
        std::string name = fmt::format("{} {} {}.png", screen, name_of(app_.settings.language()), pixels.x);
        std::ranges::replace(name, '/', '_');
        photograph(std::filesystem::path(folder) / name, pixels);
    };
    if (faults_.size() > faults_before) save_in("HANPAN_FAULTS");
    if (pixels == extremes.front()) save_in("HANPAN_GALLERY");
}

}  // namespace hanpan::screens
