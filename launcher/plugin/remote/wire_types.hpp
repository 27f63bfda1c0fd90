// How the values of the Game interface are laid out on the wire.
#pragma once

#include <tuple>

#include "plugin/game.hpp"
#include "plugin/remote/wire.hpp"

namespace parlor::plugin::wire {

template <>
inline constexpr auto members<Point> = std::tuple(&Point::x, &Point::y);
template <>
inline constexpr auto members<Rect> = std::tuple(&Rect::x, &Rect::y, &Rect::w, &Rect::h);
template <>
inline constexpr auto members<Color> = std::tuple(&Color::r, &Color::g, &Color::b, &Color::a);
template <>
inline constexpr auto members<Choice> = std::tuple(&Choice::id, &Choice::name);
template <>
inline constexpr auto members<Option> =
    std::tuple(&Option::id, &Option::name, &Option::preset, &Option::choices, &Option::kind,
               &Option::least, &Option::most);
template <>
inline constexpr auto members<Level> =
    std::tuple(&Level::id, &Level::name, &Level::rating, &Level::perfect);
template <>
inline constexpr auto members<Binding> =
    std::tuple(&Binding::key, &Binding::target, &Binding::description);
template <>
inline constexpr auto members<Diagram> =
    std::tuple(&Diagram::position, &Diagram::moves, &Diagram::pointed);
template <>
inline constexpr auto members<Page> = std::tuple(&Page::title, &Page::text, &Page::diagram);
template <>
inline constexpr auto members<Prize> = std::tuple(&Prize::id, &Prize::name, &Prize::description);
template <>
inline constexpr auto members<Defaults> =
    std::tuple(&Defaults::mode, &Defaults::starter, &Defaults::level);
template <>
inline constexpr auto members<Lesson> =
    std::tuple(&Lesson::title, &Lesson::text, &Lesson::diagram, &Lesson::answers, &Lesson::praise);
template <>
inline constexpr auto members<Uci> = std::tuple(&Uci::chess960_option, &Uci::chess960_value);
template <>
inline constexpr auto members<Translation> =
    std::tuple(&Translation::language, &Translation::catalogue, &Translation::file);
template <>
inline constexpr auto members<Traits> = std::tuple(
    &Traits::one_player, &Traits::rolls, &Traits::editor, &Traits::sounds, &Traits::translations);
template <>
inline constexpr auto members<Info> =
    std::tuple(&Info::id, &Info::name, &Info::version, &Info::author, &Info::summary,
               &Info::seat_names, &Info::seat_colors, &Info::picture, &Info::pages, &Info::bindings,
               &Info::options, &Info::levels, &Info::defaults, &Info::prizes, &Info::rules_version,
               &Info::lessons, &Info::needs, &Info::uci, &Info::traits);
template <>
inline constexpr auto members<Line> =
    std::tuple(&Line::options, &Line::position, &Line::moves, &Line::stage);
template <>
inline constexpr auto members<MoveNames> = std::tuple(&MoveNames::shown, &MoveNames::spoken);
template <>
inline constexpr auto members<Status> = std::tuple(
    &Status::turn, &Status::verdict, &Status::adjudicated, &Status::must_pass, &Status::reason,
    &Status::legal, &Status::move, &Status::position, &Status::notice, &Status::scores,
    &Status::prizes, &Status::names, &Status::weights, &Status::merit, &Status::draws_on_time);
template <>
inline constexpr auto members<Ply> =
    std::tuple(&Ply::move, &Ply::seat, &Ply::pass, &Ply::names, &Ply::rolled);
template <>
inline constexpr auto members<Insight> = std::tuple(&Insight::key, &Insight::evaluation);
template <>
inline constexpr auto members<Replay> = std::tuple(&Replay::plies, &Replay::status);
template <>
inline constexpr auto members<Palette> = std::tuple(
    &Palette::theme, &Palette::background, &Palette::surface, &Palette::text, &Palette::muted,
    &Palette::accent, &Palette::warning, &Palette::board, &Palette::skins, &Palette::pieces);
template <>
inline constexpr auto members<Camera> = std::tuple(&Camera::yaw, &Camera::pitch, &Camera::zoom);
template <>
inline constexpr auto members<View> =
    std::tuple(&View::width, &View::height, &View::palette, &View::seat, &View::aids,
               &View::interactive, &View::diagram, &View::dropped, &View::time, &View::hover,
               &View::selection, &View::earlier_selection, &View::selection_time, &View::dragged,
               &View::pointer, &View::camera, &View::pointed, &View::marked);
template <>
inline constexpr auto members<Event> =
    std::tuple(&Event::kind, &Event::target, &Event::key, &Event::delta);
template <>
inline constexpr auto members<Reaction> =
    std::tuple(&Reaction::selection, &Reaction::camera, &Reaction::move, &Reaction::refusal,
               &Reaction::prompt, &Reaction::new_game);
template <>
inline constexpr auto members<Paint> =
    std::tuple(&Paint::color, &Paint::end_color, &Paint::shading, &Paint::stroke, &Paint::blur);
template <>
inline constexpr auto members<TextStyle> =
    std::tuple(&TextStyle::size, &TextStyle::weight, &TextStyle::align, &TextStyle::wrap);
template <>
inline constexpr auto members<Shape> =
    std::tuple(&Shape::form, &Shape::box, &Shape::paint, &Shape::radius, &Shape::hole,
               &Shape::rotation, &Shape::points, &Shape::text, &Shape::style, &Shape::key);
template <>
inline constexpr auto members<Target> = std::tuple(
    &Target::id, &Target::box, &Target::label, &Target::round, &Target::draggable, &Target::vacant);
template <>
inline constexpr auto members<Sound> = std::tuple(&Sound::cue, &Sound::time, &Sound::volume);
template <>
inline constexpr auto members<Vertex> =
    std::tuple(&Vertex::position, &Vertex::normal, &Vertex::color, &Vertex::bones, &Vertex::blend);
template <>
inline constexpr auto members<Mesh> = std::tuple(&Mesh::vertices, &Mesh::indices);
template <>
inline constexpr auto members<Model> = std::tuple(
    &Model::mesh, &Model::bones, &Model::color, &Model::gloss, &Model::glow, &Model::casts_shadow);
template <>
inline constexpr auto members<Stage> =
    std::tuple(&Stage::projection, &Stage::eye, &Stage::light, &Stage::ambient, &Stage::floor,
               &Stage::shadow, &Stage::models);
template <>
inline constexpr auto members<GameButton> =
    std::tuple(&GameButton::id, &GameButton::label, &GameButton::enabled, &GameButton::chosen);
template <>
inline constexpr auto members<Clip> = std::tuple(&Clip::name, &Clip::time, &Clip::volume);
template <>
inline constexpr auto members<Frame> =
    std::tuple(&Frame::shapes, &Frame::targets, &Frame::sounds, &Frame::stage, &Frame::again,
               &Frame::points_out, &Frame::marks, &Frame::buttons, &Frame::clips);
template <>
inline constexpr auto members<SeatClock> = std::tuple(&SeatClock::left, &SeatClock::increment);
template <>
inline constexpr auto members<SearchRequest> =
    std::tuple(&SearchRequest::purpose, &SearchRequest::level, &SearchRequest::seed,
               &SearchRequest::movetime, &SearchRequest::threads, &SearchRequest::book,
               &SearchRequest::clocks, &SearchRequest::processor_time, &SearchRequest::most_nodes);
template <>
inline constexpr auto members<Report> =
    std::tuple(&Report::line, &Report::depth, &Report::nodes, &Report::chance, &Report::proof,
               &Report::distance, &Report::score, &Report::progress);
template <>
inline constexpr auto members<Case<std::string>> =
    std::tuple(&Case<std::string>::line, &Case<std::string>::better, &Case<std::string>::proof,
               &Case<std::string>::better_proof);
template <>
inline constexpr auto members<Reason> =
    std::tuple(&Reason::kind, &Reason::sentence, &Reason::marks);
template <>
inline constexpr auto members<Note> = std::tuple(&Note::ply, &Note::kind, &Note::text);
template <>
inline constexpr auto members<Record> = std::tuple(
    &Record::players, &Record::verdict, &Record::tags, &Record::options, &Record::position,
    &Record::moves, &Record::notes, &Record::error, &Record::warnings);

}  // namespace parlor::plugin::wire
