<?php
/** One configuration for all test wikis. WIKI_FOLDERS maps each wiki's name to its folder, and WIKI names this one. */
$wikiName = $wikiName ?? getenv( 'WIKI' );
$wikiFolder = json_decode( getenv( 'WIKI_FOLDERS' ), true )[$wikiName];

$wgSitename = 'Wiki';
$wgLanguageCode = in_array( $wikiName, [ 'pt', 'zh' ] ) ? $wikiName : 'en';
$wgServer = PHP_SAPI === 'cli' ? 'http://127.0.0.1' : WebRequest::detectServer();
$wgScriptPath = "/$wikiName";
$wgArticlePath = "/$wikiName/wiki/$1";
$wgSecretKey = 'only for tests';

$wgDBtype = 'sqlite';
$wgDBname = 'wiki';
$wgSQLiteDataDir = $wikiFolder;
$wgCacheDirectory = "$wikiFolder/cache";
$wgLocalisationCacheConf['store'] = 'array';
// Serving writes nothing to the database, so parallel requests and test runs can share it.
$wgMainCacheType = $wgParserCacheType = $wgMessageCacheType = $wgLanguageConverterCacheType = CACHE_NONE;
$wgSessionCacheType = $wgMainStash = 'hash';
$wgUseDatabaseMessages = false;
$wgJobRunRate = 0;
$wgPingback = false;

$wgAutoloadClasses['RankedSearch'] = __DIR__ . '/RankedSearch.php';
$wgSearchType = PHP_SAPI === 'cli' ? null : 'RankedSearch';

wfLoadSkin( 'MonoBook' );
$wgDefaultSkin = 'monobook';
wfLoadExtensions( [ 'Cite', 'ParserFunctions' ] );
if ( $wikiName !== 'bare' ) {
	wfLoadExtension( 'TextExtracts' );
}

// Wikipedia has this from the Disambiguator extension, which Debian does not package.
$wgHooks['InternalParseBeforeLinks'][] = static function ( $parser, &$text ) {
	$text = str_replace( '__DISAMBIG__', '', $text, $found );
	if ( $found ) {
		$parser->getOutput()->setPageProperty( 'disambiguation', '' );
	}
};
