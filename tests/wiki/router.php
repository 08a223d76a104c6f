<?php
/** For PHP's built-in server: /NAME/api.php is that wiki's API, and /NAME/wiki/TITLE one of its pages. */
[ , $wikiName, $wikiEntry ] = explode( '/', parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH ) . '//' );
if ( !isset( json_decode( getenv( 'WIKI_FOLDERS' ), true )[$wikiName] ) || !in_array( $wikiEntry, [ 'api.php', 'wiki' ] ) ) {
	http_response_code( 404 );
	exit;
}
unset( $_SERVER['PATH_INFO'] );
chdir( $_SERVER['DOCUMENT_ROOT'] );
require $wikiEntry === 'api.php' ? './api.php' : './index.php';
