//! `ninefold print` for a book.

use anyhow::{Context, Result, anyhow};
use ninefold::jobs::PrintRequest;
use ninefold::{Book, BookSettings, Status};

use super::args::Args;
use super::{entries, settings};
use crate::source::Placed;
use crate::{output, words};

/// The PDF, or the sample of its settings.
pub fn bytes(
    request: &PrintRequest,
    settings: Option<BookSettings>,
    records: Vec<Placed>,
    args: &Args,
) -> Result<Result<Vec<u8>, Status>> {
    let settings = settings.or(args.sample_settings.then(settings::with_every_part));
    let mut book = request.empty_book().map_err(|error| anyhow!(words::request_error(&error)))?;
    if let Some(settings) = settings.clone() {
        let name = args.settings.clone().unwrap_or_default();
        book = book.settings(settings).with_context(|| name.display().to_string())?;
    }

    let (font, mut warnings) = (request.font.clone().unwrap_or_default(), Vec::new());
    let add = |place: &str, entry: ninefold::BookEntry| {
        warnings.extend(entry.small_print_warning(&font).map(|warning| format!("{place}: {warning}")));
        book.add(entry).with_context(|| place.to_owned())
    };
    if let Err(status) = entries::for_each(request, records, args, |entry| entry, add)? {
        return Ok(Err(status));
    }
    if let Some(settings) = settings.as_ref().filter(|_| args.sample_settings) {
        return Ok(Ok(settings::sample(&book.phrases(), settings).into_bytes()));
    }

    let pdf = book.to_pdf()?;
    warnings.extend(settings.and_then(|settings| untranslated(&book, &settings)));
    if !book.is_legible() {
        let warning =
            "some text is under 7 pt, or some rules are cut short; lower --per-page, or choose a larger --paper";
        warnings.push(warning.to_owned());
    }
    warnings.iter().for_each(|warning| output::tell(&words::warning(warning)));
    Ok(Ok(pdf))
}

fn untranslated(book: &Book, settings: &BookSettings) -> Option<String> {
    settings.language.as_ref().filter(|language| !language.starts_with("en"))?;
    let left = Vec::from_iter(book.phrases().into_iter().filter(|phrase| !settings.words.contains_key(phrase)));
    let more = if left.len() > 1 { format!(" and {} more", left.len() - 1) } else { String::new() };
    Some(format!(
        "`words` leaves {:?}{more} in English; --sample-settings lists all that the book needs",
        left.first()?
    ))
}
