//! The parts of the OpenAPI document that are the same for every route.

use tammi_online::wire::Problem;
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, OpenApi, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "Tammi"), components(schemas(Problem)))]
struct Common;

pub(super) fn complete(routes: OpenApi) -> OpenApi {
    let mut document = Common::openapi().merge_from(routes);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("seat", bearer);
    let problem = Content::new(Some(Ref::from_schema_name("Problem")));
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/problem+json", problem)
        .build();
    for operation in
        document.paths.paths.values_mut().flat_map(|it| it.get.iter_mut().chain(&mut it.post))
    {
        operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
    }
    document
}
