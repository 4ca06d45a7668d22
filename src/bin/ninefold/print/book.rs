//! `ninefold print` for a book.

use anyhow::{Context, Result};
use ninefold::jobs::PrintRequest;
use ninefold::{BookSettings, Status};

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
    let settings = settings.or(args.sample_settings.then(BookSettings::default));
    let mut book = request.empty_book()?;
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
    let with_words = settings.filter(|settings| settings.language.is_some() || !settings.words.is_empty());
    warnings.extend(with_words.iter().flat_map(|settings| settings::warnings(&book.phrases(), settings)));
    if !book.is_legible() {
        let warning =
            "some text is under 7 pt, or some rules are cut short; lower --per-page, or choose a larger --paper";
        warnings.push(warning.to_owned());
    }
    warnings.iter().for_each(|warning| output::tell(&words::warning(warning)));
    Ok(Ok(pdf))
}
